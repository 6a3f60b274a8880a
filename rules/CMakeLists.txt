find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)

add_library(garrison_rules STATIC)
garrison_sources(garrison_rules .)
target_precompile_headers(garrison_rules REUSE_FROM garrison_headers)
target_include_directories(garrison_rules SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
target_link_libraries(garrison_rules PUBLIC garrison_base PRIVATE Boost::headers)

file(GLOB stock CONFIGURE_DEPENDS scenario/stock/*.toml)
garrison_embed(garrison_rules stock_scenario_files ${CMAKE_CURRENT_SOURCE_DIR}/scenario/stock ${stock})
set_source_files_properties(scenario/file/document.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
