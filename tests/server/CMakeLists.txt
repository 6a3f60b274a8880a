# A server without sockets, for any test that needs one.
add_library(garrison_server_support STATIC)
garrison_sources(garrison_server_support support)
target_compile_options(garrison_server_support PRIVATE -O0)
target_link_libraries(garrison_server_support PUBLIC garrison_server)
