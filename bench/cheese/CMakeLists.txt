marelle_program(cheese_bench SOURCES cheese_bench.cpp LINK marelle_cheese fmt::fmt)
