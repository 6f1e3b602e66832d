marelle_library(maze
  SOURCES carve.cpp code.cpp ends.cpp explore.cpp file.cpp flood.cpp formats.cpp game.cpp
          generate.cpp help.cpp notation.cpp read_blocks.cpp read_cells.cpp read_posts.cpp
          review.cpp solve.cpp walls.cpp write.cpp
  LINK marelle_core)
