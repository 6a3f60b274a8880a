add_subdirectory(web)
add_subdirectory(cli)
