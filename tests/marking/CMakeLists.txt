marelle_tests(marking FOLDERS . LINK marelle_workshop marelle_system)
