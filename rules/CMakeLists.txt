find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)

add_library(garrison_rules STATIC)
garrison_sources(garrison_rules table brigade scenario bots .)
target_include_directories(garrison_rules SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
target_link_libraries(garrison_rules PUBLIC garrison_proto fmt::fmt tl::expected)
