find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)

add_library(garrison_persistence STATIC)
garrison_sources(garrison_persistence .)
target_link_libraries(garrison_persistence PUBLIC garrison_proto
                                           PRIVATE SQLite::SQLite3 Threads::Threads)
