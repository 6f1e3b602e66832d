# The libraries, in the order of docs/architecture.md. Each takes all the files of its folders.

if(EMSCRIPTEN)
  set(platform platform/browser)
else()
  set(platform platform/native)
endif()

marelle_library(core FOLDERS base reading play SOURCES ${platform}/decoding.cpp LINK tl::expected)
target_include_directories(marelle_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<BUILD_INTERFACE:${MARELLE_GENERATED}>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(marelle_core PRIVATE Iconv::Iconv
  "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json;utfcpp>")
foreach(language en fr)
  file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/messages/${language}/*.txt")
  marelle_embed(marelle_core messages_${language} ${parts})
endforeach()

# The public library: include/marelle, over the games' engines.
add_library(marelle_library INTERFACE)
add_library(Marelle::marelle ALIAS marelle_library)
foreach(game IN LISTS MARELLE_GAMES)
  marelle_library(${game} LINK marelle_core
    FOLDERS games/${game}/rules games/${game}/solver games/${game}/hints games/${game}/files)
  marelle_embed(marelle_${game} library_${game} "${PROJECT_SOURCE_DIR}/data/library/${game}.txt")
  include(games/${game}/tuning.cmake OPTIONAL)
  target_link_libraries(marelle_library INTERFACE marelle_${game})
endforeach()

if(NOT MARELLE_PROGRAM)
  return()
endif()

# Apart from the core, so that users of the public library need not link utf8proc.
marelle_library(letters SOURCES ${platform}/letters.cpp LINK marelle_core PkgConfig::utf8proc)
marelle_library(sheets FOLDERS sheets LINK marelle_letters fmt::fmt-header-only)
add_subdirectory(marking)

list(TRANSFORM MARELLE_GAMES REPLACE ".+" "games/\\0/front" OUTPUT_VARIABLE fronts)
file(GLOB protocol CONFIGURE_DEPENDS protocol/*.cpp)
marelle_library(protocol FOLDERS front ${fronts} SOURCES ${protocol}
  LINK marelle_library marelle_sheets nlohmann_json::nlohmann_json)
target_compile_definitions(marelle_protocol PUBLIC MARELLE_VERSION="${PROJECT_VERSION}")
marelle_favour_size(marelle_protocol)

list(TRANSFORM MARELLE_GAMES REPLACE ".+" "games/\\0/services" OUTPUT_VARIABLE services)
marelle_library(workshop FOLDERS ${services} protocol/workshop LINK marelle_protocol marelle_marking)
marelle_favour_size(marelle_workshop)

foreach(game IN LISTS MARELLE_GAMES)
  include(games/${game}/targets.cmake OPTIONAL)
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(wasm)
  return()
endif()

marelle_library(screen FOLDERS screen LINK marelle_letters)
target_compile_definitions(marelle_screen PUBLIC MARELLE_ALL_SENTENCES)
marelle_favour_size(marelle_screen)

marelle_library(system FOLDERS system LINK marelle_marking marelle_screen
  PkgConfig::libzip PkgConfig::libseccomp PkgConfig::ncursesw Threads::Threads ${CMAKE_DL_LIBS})
# system/archive.cpp loads libzip by its name, which ends with the first number of its file's.
file(REAL_PATH "${pkgcfg_lib_libzip_zip}" libzip_file)
string(REGEX MATCH "libzip[.]so[.][0-9]+" libzip_name "${libzip_file}")
target_compile_definitions(marelle_system PRIVATE MARELLE_LIBZIP="${libzip_name}")

list(TRANSFORM MARELLE_GAMES REPLACE ".+" "games/\\0/terminal" OUTPUT_VARIABLE terminals)
marelle_library(terminal FOLDERS terminal ${terminals} LINK marelle_workshop marelle_system)
marelle_favour_size(marelle_terminal)

marelle_program(marelle FOLDERS cli LINK marelle_terminal)
marelle_favour_size(marelle)
# Loading libraries is most of a short command's time. Sanitizers need the C++ library to be shared.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" MARELLE_HAS_STATIC_RUNTIME)
target_link_options(marelle PRIVATE LINKER:--as-needed
  "$<$<AND:$<CONFIG:Release>,$<BOOL:${MARELLE_HAS_STATIC_RUNTIME}>>:-static-libstdc++;-static-libgcc>")
file(RELATIVE_PATH data_from_program
  "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/marelle")
target_compile_definitions(marelle PRIVATE MARELLE_DATA_FROM_PROGRAM="${data_from_program}")
