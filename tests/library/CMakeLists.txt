marelle_tests(library SOURCES library_test.cpp ../fixtures/1.0/library_test.cpp LINK marelle_library)
