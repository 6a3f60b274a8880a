find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL REQUIRED)

garrison_test(e2e_tests FOLDERS . LINK garrison_cli garrison_wire_support Boost::headers OpenSSL::SSL)
target_compile_definitions(
  e2e_tests PRIVATE GARRISON_PROGRAM="$<TARGET_FILE:garrison>"
                    GARRISON_FIXTURES="${PROJECT_SOURCE_DIR}/tests/server/fixtures"
                    EXPECTED_ODDS="${CMAKE_CURRENT_SOURCE_DIR}/expected_odds.json")
add_dependencies(e2e_tests garrison)
set_source_files_properties(support/proxy.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
