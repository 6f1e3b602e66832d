# What only the terminal program has of the maze.
marelle_library(mouse FOLDERS games/maze/mouse LINK marelle_maze fmt::fmt)
target_link_libraries(marelle_terminal PUBLIC marelle_mouse)
