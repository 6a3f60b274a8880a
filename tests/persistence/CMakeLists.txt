add_library(garrison_sync_gate STATIC)
garrison_sources(garrison_sync_gate support)
target_link_libraries(garrison_sync_gate PRIVATE PkgConfig::SQLITE)

garrison_test(persistence_tests FOLDERS . LINK garrison_persistence garrison_sync_gate)
