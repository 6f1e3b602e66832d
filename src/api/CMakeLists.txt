marelle_library(api
  SOURCES
    games.cpp sheets.cpp turn.cpp wanted.cpp
    json.cpp reports.cpp views.cpp
    answer.cpp request.cpp page_binero.cpp page_catalogue.cpp page_cheese.cpp page_maze.cpp
    page_play.cpp page_print.cpp
  LINK marelle_binero marelle_maze marelle_cheese marelle_worksheets nlohmann_json::nlohmann_json)
target_compile_definitions(marelle_api PUBLIC MARELLE_VERSION="${PROJECT_VERSION}")
# Nearly every file here includes json.hpp: as one unit they build five times faster.
set_target_properties(marelle_api PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# This layer only passes data on, so size and build time matter more than speed.
target_compile_options(marelle_api PRIVATE $<IF:$<CONFIG:Debug>,-O0,-Os>)
