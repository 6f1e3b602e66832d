marelle_tests(cheese SOURCES hunt_test.cpp lesson_test.cpp traps_test.cpp LINK marelle_cheese)
