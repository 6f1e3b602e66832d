marelle_tests(core SOURCES catalogue_test.cpp code_test.cpp LINK marelle_core)
