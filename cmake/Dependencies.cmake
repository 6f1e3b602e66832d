# Debian's CMake package for utfcpp changes its name and its targets from one release to the next.
find_path(MARELLE_UTFCPP utf8/unchecked.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATH_SUFFIXES utf8cpp
  PATHS /usr/local/include /usr/include /opt/homebrew/include)
add_library(utfcpp INTERFACE IMPORTED)

if(EMSCRIPTEN)
  # Emscripten must not see /usr/include, whose C library is not its own, so the headers of the
  # header-only libraries are linked into a folder of the build.
  set(headers "${PROJECT_BINARY_DIR}/headers")
  file(MAKE_DIRECTORY "${headers}")
  foreach(header tl/expected.hpp nlohmann/json.hpp fmt/format.h)
    get_filename_component(folder ${header} DIRECTORY)
    find_path(MARELLE_${folder}_ROOT ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
      PATHS /usr/local/include /usr/include /opt/homebrew/include)
    file(CREATE_LINK "${MARELLE_${folder}_ROOT}/${folder}" "${headers}/${folder}" SYMBOLIC)
  endforeach()
  file(CREATE_LINK "${MARELLE_UTFCPP}/utf8" "${headers}/utf8" SYMBOLIC)
  # The browser does the work of these two.
  add_library(Iconv::Iconv INTERFACE IMPORTED)
  add_library(PkgConfig::utf8proc INTERFACE IMPORTED)
  foreach(library tl::expected nlohmann_json::nlohmann_json fmt::fmt-header-only)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE "${headers}")
  endforeach()
  target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
  return()
endif()

target_include_directories(utfcpp INTERFACE "${MARELLE_UTFCPP}")
find_package(Iconv REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

if(MARELLE_PROGRAM)
  find_package(fmt REQUIRED)
  find_package(Threads REQUIRED)
  # Debian's CMake package for libzip wants its command-line tools too; pkg-config does not.
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
  pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
  pkg_check_modules(libseccomp REQUIRED IMPORTED_TARGET libseccomp)
endif()

if(MARELLE_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)
endif()

if(MARELLE_BENCH)
  find_package(benchmark REQUIRED)
endif()
