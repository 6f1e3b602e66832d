marelle_tests(api SOURCES every_game_test.cpp requests_test.cpp session_test.cpp LINK marelle_api)
