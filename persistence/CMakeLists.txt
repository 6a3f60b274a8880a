# 3.37 brought strict tables.
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.37)

add_library(garrison_persistence STATIC)
garrison_sources(garrison_persistence .)
target_precompile_headers(garrison_persistence REUSE_FROM garrison_headers)
target_link_libraries(garrison_persistence PUBLIC garrison_base PRIVATE PkgConfig::SQLITE)
