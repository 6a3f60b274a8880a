# What every C++ target of ours shares.

find_program(CCACHE ccache)
if(CCACHE)
  # With relative paths, clones in different folders share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()

set(GARRISON_BATCH 8 CACHE STRING "Files compiled together: more is quicker from cold")

# Gives `target` the .cpp files directly in each of the folders named after it.
#
# Most of a file's compile time goes on the protobuf headers, so files are compiled in batches.
# Names in unnamed namespaces must therefore be unique within a target's namespace.
function(garrison_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                                           -Wno-missing-field-initializers)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON
                                             UNITY_BUILD_BATCH_SIZE ${GARRISON_BATCH})
endfunction()

# A GoogleTest program made of the .cpp files in FOLDERS, which CTest runs case by case.
function(garrison_test target)
  cmake_parse_arguments(arg "" "" "FOLDERS;LINK" ${ARGN})
  add_executable(${target})
  garrison_sources(${target} ${arg_FOLDERS})
  # Tests spend their time in the code under test; optimising them only slows the build.
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()
