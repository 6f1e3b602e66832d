# What the maze has beyond the usual folders of a game.
file(GLOB bots CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/bots/*.cpp")
target_sources(marelle_workshop PRIVATE ${bots})
marelle_embed(marelle_workshop bot_player "${CMAKE_CURRENT_LIST_DIR}/bots/python/player.py")
marelle_embed(marelle_workshop bot_simulator "${CMAKE_CURRENT_LIST_DIR}/bots/python/simulateur.py")

if(NOT EMSCRIPTEN)
  marelle_library(mouse FOLDERS games/maze/mouse LINK marelle_maze fmt::fmt-header-only)
  target_link_libraries(marelle_workshop PUBLIC marelle_mouse)
endif()
