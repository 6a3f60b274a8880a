# 3.37 brought strict tables.
find_package(SQLite3 3.37 REQUIRED)

add_library(garrison_persistence STATIC)
garrison_sources(garrison_persistence .)
target_precompile_headers(garrison_persistence REUSE_FROM garrison_headers)
target_link_libraries(garrison_persistence PUBLIC garrison_base PRIVATE SQLite::SQLite3)
