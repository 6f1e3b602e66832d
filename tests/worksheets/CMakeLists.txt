marelle_tests(worksheets SOURCES worksheets_test.cpp LINK marelle_worksheets)
