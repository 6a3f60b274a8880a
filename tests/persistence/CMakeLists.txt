find_package(SQLite3 REQUIRED)

garrison_test(persistence_tests FOLDERS . LINK garrison_persistence SQLite::SQLite3)
