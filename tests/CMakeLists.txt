find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(rules)
add_subdirectory(persistence)
add_subdirectory(server)
add_subdirectory(clients)
add_subdirectory(e2e)
add_subdirectory(package)
