find_package(Boost REQUIRED)
marelle_program(maze_bench SOURCES maze_bench.cpp LINK marelle_maze Boost::headers)
