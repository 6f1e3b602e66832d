add_subdirectory(marking)
