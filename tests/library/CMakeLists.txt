marelle_tests(library SOURCES library_test.cpp LINK marelle_library)
