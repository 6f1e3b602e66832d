marelle_program(grow_library SOURCES grow_library.cpp
  LINK marelle_binero marelle_maze marelle_cheese)
