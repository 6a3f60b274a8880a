find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)

add_library(garrison_rules STATIC)
garrison_sources(garrison_rules table brigade skirmish scenario bots bots/brigade simulation .
                 rulings bots/skirmish)
target_include_directories(garrison_rules SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
target_link_libraries(garrison_rules PUBLIC garrison_proto fmt::fmt tl::expected)

file(GLOB stock CONFIGURE_DEPENDS scenario/stock/*.toml)
garrison_embed(garrison_rules stock_scenario_files ${CMAKE_CURRENT_SOURCE_DIR}/scenario/stock ${stock})
set_source_files_properties(scenario/document.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
