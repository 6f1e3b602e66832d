marelle_program(cheese_bench SOURCES cheese_bench.cpp LINK marelle_cheese fmt::fmt)
# The textbook loop gets the same flags as the library.
target_compile_options(cheese_bench PRIVATE $<$<CONFIG:Release>:-O3>)
