# Built only when asked for, by scripts/bench.

find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)

add_executable(bench_relay)
garrison_sources(bench_relay relay)
target_link_libraries(bench_relay PRIVATE Boost::headers Threads::Threads)

add_executable(bench)
garrison_sources(bench .)
target_link_libraries(bench PRIVATE garrison_server)
