marelle_tests(readers SOURCES cases_test.cpp input_test.cpp reading.cpp LINK marelle_api)
set_target_properties(readers_tests PROPERTIES UNITY_BUILD ON)
