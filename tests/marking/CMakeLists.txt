marelle_tests(marking
  SOURCES diagnoses_test.cpp hand_ins_test.cpp sandbox_test.cpp verdicts_test.cpp
  LINK marelle_system)
