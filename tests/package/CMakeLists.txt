# Only an optimised build is packaged, and only on a system that has Debian's tools.
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND CMAKE_BUILD_TYPE STREQUAL "Release")
  foreach(case installed_program debian_package daily_backup)
    add_test(NAME Package.${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test ${case}
                                          ${PROJECT_BINARY_DIR})
    set_tests_properties(Package.${case} PROPERTIES TIMEOUT 300)
  endforeach()
endif()
