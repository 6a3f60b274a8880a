# A server without sockets, for any test that needs one.
add_library(garrison_server_support STATIC)
garrison_test_sources(garrison_server_support support)
target_link_libraries(garrison_server_support PUBLIC garrison_server)

find_package(Boost 1.81 REQUIRED CONFIG)

# A client over a real socket.
add_library(garrison_wire_support STATIC)
garrison_test_sources(garrison_wire_support wire)
target_link_libraries(garrison_wire_support PUBLIC garrison_server_support PRIVATE Boost::headers)
set_source_files_properties(wire/socket_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Measures what the costliest legal requests do to another match; see docs/limits.md.
add_executable(strain)
garrison_test_sources(strain strain)
target_link_libraries(strain PRIVATE garrison_wire_support)

garrison_test(server_tests FOLDERS .
              LINK garrison_wire_support garrison_sync_gate garrison_spdlog)
target_compile_definitions(server_tests PRIVATE GARRISON_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
                           GARRISON_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
