find_package(Boost REQUIRED)
marelle_program(maze_bench SOURCES maze_bench.cpp LINK marelle_maze Boost::headers fmt::fmt)
target_compile_definitions(maze_bench PRIVATE BOOST_DISABLE_ASSERTS)
