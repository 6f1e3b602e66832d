marelle_tests(binero
  SOURCES generate_test.cpp hint_test.cpp plain.cpp rules_test.cpp solve_test.cpp
  LINK marelle_binero)
