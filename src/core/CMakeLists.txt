marelle_library(core
  SOURCES
    bits.cpp block.cpp block_table.cpp catalogue.cpp code.cpp fields.cpp input.cpp json_fields.cpp library.cpp
    line_cells.cpp line_kinds.cpp
    literal.cpp literal_parser.cpp message.cpp reader.cpp row_reader.cpp save.cpp source_reader.cpp table.cpp text.cpp
    tokens.cpp words.cpp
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
