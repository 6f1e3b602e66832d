marelle_library(maze
  SOURCES carve.cpp code.cpp ends.cpp explore.cpp flood.cpp game.cpp generate.cpp help.cpp
          notation.cpp review.cpp solve.cpp walls.cpp write.cpp
  LINK marelle_core)
