# The targets know nothing of libFuzzer, so that the ordinary tests can run them too.
add_library(garrison_fuzz_targets STATIC)
garrison_test_sources(garrison_fuzz_targets support targets)
target_link_libraries(garrison_fuzz_targets PUBLIC garrison_server_support)

# Never linked: it keeps the entry points compiling, and under the linter's eye.
add_library(garrison_fuzz_main OBJECT)
garrison_sources(garrison_fuzz_main main)
target_compile_definitions(garrison_fuzz_main PRIVATE GARRISON_FUZZ_TARGET=frames_target)
target_link_libraries(garrison_fuzz_main PRIVATE garrison_fuzz_targets)

garrison_test(fuzz_tests FOLDERS . LINK garrison_fuzz_targets)

option(GARRISON_FUZZ "Build the libFuzzer programs, with Clang; scripts/fuzz does" OFF)
if(NOT GARRISON_FUZZ)
  return()
endif()

# Only our own logic is instrumented: generated code and the sockets would double the build.
set(ignored ${CMAKE_CURRENT_SOURCE_DIR}/uncovered.txt)
foreach(library garrison_base garrison_rules garrison_persistence garrison_server)
  target_compile_options(
    ${library} PRIVATE -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined
                       -fno-sanitize=vptr,function,null,alignment,object-size,pointer-overflow
                       -fno-sanitize-recover=all -fsanitize-coverage-ignorelist=${ignored})
endforeach()
target_compile_options(garrison_messages PRIVATE -O1)

foreach(target frames scenario match_file)
  add_executable(fuzz_${target} main/main.cpp)
  target_compile_definitions(fuzz_${target} PRIVATE GARRISON_FUZZ_TARGET=${target}_target)
  target_link_libraries(fuzz_${target} PRIVATE garrison_fuzz_targets)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer,address,undefined)
endforeach()
