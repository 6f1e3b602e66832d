marelle_python_tests(tk)
