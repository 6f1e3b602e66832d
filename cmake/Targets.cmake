# The few kinds of target that the project has.

# Gives a target the project's language level, warnings and include folders.
function(marelle_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  # Assertions stay on in every kind of build. Braces may leave later members at their defaults.
  target_compile_options(${target} PRIVATE -UNDEBUG -Wall -Wextra -Wshadow -Wconversion
    -Wno-sign-conversion -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these on correct uses of std::string and std::optional once they are inlined.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  endif()
  if(MARELLE_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# Reads the arguments that every kind of target takes: FOLDERS, whose files are added to SOURCES at
# any depth, and the libraries to LINK.
macro(marelle_read_arguments)
  cmake_parse_arguments(arg "" "" "FOLDERS;SOURCES;LINK" ${ARGN})
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(APPEND arg_SOURCES ${found})
  endforeach()
endmacro()

# marelle_library(NAME ...) makes the static library marelle_NAME.
function(marelle_library name)
  marelle_read_arguments(${ARGN})
  add_library(marelle_${name} STATIC ${arg_SOURCES})
  marelle_configure(marelle_${name})
  set_target_properties(marelle_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # Without this, GCC inlines nothing in code that could go into a shared library.
  target_compile_options(marelle_${name} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_link_libraries(marelle_${name} PUBLIC ${arg_LINK})
endfunction()

# marelle_program(NAME ...) makes a program at the top of the build.
function(marelle_program name)
  marelle_read_arguments(${ARGN})
  add_executable(${name} ${arg_SOURCES})
  marelle_configure(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_link_libraries(${name} PRIVATE ${arg_LINK})
endfunction()

# For code that only passes data on, where size and build time matter more than speed. Most of its
# files include the same heavy headers, so as one unit they build several times faster.
function(marelle_favour_size target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  # Not -Os: its slow copies of std::string's functions would be linked in for the whole program.
  target_compile_options(${target} PRIVATE
    $<IF:$<CONFIG:Debug>,-O0,$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
endfunction()

# marelle_tests(NAME ...) makes the GoogleTest program NAME_tests.
function(marelle_tests name)
  marelle_program(${name}_tests ${ARGN} LINK GTest::gmock_main rapidcheck)
  target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(${name}_tests PRIVATE MARELLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Optimising the tests would cost more than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# marelle_embed(TARGET NAME file...) defines `std::string_view marelle::embedded::NAME()` in TARGET.
function(marelle_embed target name)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DOUTPUT=${output}" "-DINPUTS=${ARGN}"
            -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    COMMENT "Embedding ${name}" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# marelle_python_tests(NAME) makes a test NAME.AREA of each test_AREA.py in the current folder.
function(marelle_python_tests name)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE "^test_(.*)\\.py$" "\\1" area "${script}")
    add_test(NAME ${name}.${area} COMMAND Python3::Interpreter -B -m unittest test_${area}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name}.${area} PROPERTIES ENVIRONMENT
      "MARELLE=$<TARGET_FILE:marelle>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
  endforeach()
endfunction()
