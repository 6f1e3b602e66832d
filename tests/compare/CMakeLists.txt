# Comparisons with outside programs, which `make compare` runs and `make test` leaves out.
marelle_python_tests(compare)
