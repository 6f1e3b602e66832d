marelle_library(binero
  SOURCES
    cells.cpp classroom.cpp code.cpp game.cpp moves.cpp rules.cpp
    bit_board.cpp ladder.cpp line.cpp
    search.cpp search_learn.cpp search_propagate.cpp solve.cpp
    file.cpp file_cells.cpp unruly.cpp
    diagnose.cpp explain.cpp explain_line.cpp hint.cpp steps.cpp trial.cpp
    generate.cpp params.cpp random_solution.cpp
  LINK marelle_core)
