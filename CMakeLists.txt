cmake_minimum_required(VERSION 3.25)
project(Marelle VERSION 1.2.0 LANGUAGES CXX
  DESCRIPTION "Three grid games for computer-science classes")

option(MARELLE_PROGRAM "Build the marelle program" ${PROJECT_IS_TOP_LEVEL})
option(MARELLE_TESTS "Build the tests" OFF)
option(MARELLE_BENCH "Build the benchmarks" OFF)
option(MARELLE_FUZZ "Build the libFuzzer program; use the fuzz preset" OFF)
option(MARELLE_WARNINGS_AS_ERRORS "Stop at the compiler's warnings" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# Compiling each library as one unit makes the build several times shorter.
if(PROJECT_IS_TOP_LEVEL)
  option(CMAKE_UNITY_BUILD "Compile each library as one unit" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Sentences.cmake)
include(cmake/Targets.cmake)

# Each folder of src/games is a game.
file(GLOB MARELLE_GAMES CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src/games" src/games/*)
list(FILTER MARELLE_GAMES EXCLUDE REGEX "[.]")

add_subdirectory(src)

if(MARELLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools)
endif()

if(MARELLE_TESTS OR MARELLE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(MARELLE_BENCH)
  add_subdirectory(bench)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  add_subdirectory(packaging)
endif()
