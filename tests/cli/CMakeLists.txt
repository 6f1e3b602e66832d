marelle_python_tests(cli)
