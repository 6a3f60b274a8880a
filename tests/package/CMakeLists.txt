function(garrison_package_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
endfunction()

# Only an optimised build is packaged, and only on a system that has Debian's tools.
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(NOT DPKG_SHLIBDEPS OR NOT CMAKE_BUILD_TYPE STREQUAL "Release")
  return()
endif()

foreach(case installed_program debian_package daily_backup)
  garrison_package_test(Package.${case} package_test ${case} ${PROJECT_BINARY_DIR})
endforeach()

if(TARGET garrison_static)
  set_target_properties(garrison_static PROPERTIES EXCLUDE_FROM_ALL OFF)
  foreach(case hosts_a_match finds_names_and_certificates edits_a_line)
    garrison_package_test(Archive.${case} archive_test ${case} ${PROJECT_BINARY_DIR})
  endforeach()
elseif(DEFINED ENV{CI})
  message(FATAL_ERROR "CI must test the archive, and this system cannot make it")
endif()

if(EXISTS ${PROJECT_SOURCE_DIR}/.git)
  garrison_package_test(Checkout.keeps_line_endings checkout_test)
endif()
