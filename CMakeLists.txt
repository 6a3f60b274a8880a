cmake_minimum_required(VERSION 3.25)
project(garrison VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Debian has no static fmt or spdlog, which the archive would need, so both are used as headers.
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)

include(scripts/cmake/Targets.cmake)
include(scripts/cmake/Embed.cmake)

# Each folder is a target that links only what it may use.
add_subdirectory(proto)
add_subdirectory(base)
add_subdirectory(rules)
add_subdirectory(persistence)
add_subdirectory(server)
add_subdirectory(clients)
add_subdirectory(scripts/packaging)
add_subdirectory(tests/bench EXCLUDE_FROM_ALL)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
