# A server without sockets, for any test that needs one.
add_library(garrison_server_support STATIC)
garrison_sources(garrison_server_support support)
target_compile_options(garrison_server_support PRIVATE -O0)
target_link_libraries(garrison_server_support PUBLIC garrison_server)

find_package(Boost 1.81 REQUIRED CONFIG)
find_package(spdlog REQUIRED)

garrison_test(server_tests FOLDERS . acts archive sockets workshop
              LINK garrison_server_support garrison_sync_gate Boost::headers spdlog::spdlog)
set_source_files_properties(sockets/socket_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(server_tests PRIVATE GARRISON_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
