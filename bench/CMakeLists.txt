add_subdirectory(binero)
add_subdirectory(maze)
add_subdirectory(cheese)
add_subdirectory(marking)
