# A user of the library, outside the project. With MARELLE_URL it fetches Marelle; otherwise it
# finds an installed one.
cmake_minimum_required(VERSION 3.25)
project(User LANGUAGES CXX)

if(MARELLE_URL)
  include(FetchContent)
  FetchContent_Declare(Marelle GIT_REPOSITORY "${MARELLE_URL}" GIT_TAG "${MARELLE_COMMIT}")
  FetchContent_MakeAvailable(Marelle)
else()
  find_package(Marelle 1.0 REQUIRED)
endif()

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE Marelle::marelle)
