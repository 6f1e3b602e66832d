marelle_tests(maze SOURCES explore_test.cpp file_test.cpp game_test.cpp generate_test.cpp
  LINK marelle_maze)
