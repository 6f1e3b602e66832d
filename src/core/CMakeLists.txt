marelle_library(core
  SOURCES
    bits.cpp catalogue.cpp code.cpp code_list.cpp json_fields.cpp library.cpp message.cpp save.cpp
    text.cpp unicode.cpp words.cpp fields.cpp input.cpp reader.cpp table.cpp
    reading/block.cpp reading/block_table.cpp reading/headings.cpp reading/line_cells.cpp
    reading/line_kinds.cpp reading/row_reader.cpp
    reading/literal.cpp reading/literal_parser.cpp reading/open_list.cpp
    reading/source_reader.cpp reading/tokens.cpp reading/variables.cpp
  LINK tl::expected)
target_include_directories(marelle_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(marelle_core PRIVATE "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")

foreach(language en fr)
  file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/messages/${language}/*.txt")
  marelle_embed(marelle_core messages_${language} ${parts})
endforeach()
foreach(game binero maze cheese)
  marelle_embed(marelle_core library_${game} "${PROJECT_SOURCE_DIR}/data/library/${game}.txt")
endforeach()
