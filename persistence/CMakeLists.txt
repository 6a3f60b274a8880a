find_package(OpenSSL 3 REQUIRED)
# 3.37 brought strict tables.
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)

add_library(garrison_persistence STATIC)
garrison_sources(garrison_persistence .)
target_link_libraries(garrison_persistence PUBLIC garrison_proto Threads::Threads
                                           PRIVATE OpenSSL::Crypto SQLite::SQLite3)
