marelle_library(marking
  SOURCES
    binero_cases.cpp binero_grids.cpp binero_judges.cpp
    cases.cpp cheese_cases.cpp maze_cases.cpp value.cpp
    exercise.cpp entry.cpp folder.cpp hand_in.cpp layout.cpp names.cpp outline.cpp
    marking.cpp transcript.cpp verdict.cpp
    report.cpp report_csv.cpp report_json.cpp
  LINK marelle_binero marelle_maze marelle_cheese)
target_link_libraries(marelle_marking PRIVATE nlohmann_json::nlohmann_json)

set(exercises "${PROJECT_SOURCE_DIR}/data/exercises")
foreach(game binero maze cheese)
  marelle_embed(marelle_marking ${game}_en "${exercises}/${game}/statement.md")
  marelle_embed(marelle_marking ${game}_fr "${exercises}/${game}/enonce.md")
endforeach()
marelle_embed(marelle_marking binero_starter "${exercises}/binero/binero.py")
marelle_embed(marelle_marking binero_interface "${exercises}/binero/interfaceTk.py")
marelle_embed(marelle_marking maze_starter "${exercises}/maze/labyrinthe.py")
marelle_embed(marelle_marking cheese_starter "${exercises}/cheese/fromage.py")

marelle_embed(marelle_marking harness_start "${exercises}/harness/start.py")
foreach(part limits windows loader survey clues calls)
  marelle_embed(marelle_marking harness_${part} "${exercises}/harness/marelle_${part}.py")
endforeach()
