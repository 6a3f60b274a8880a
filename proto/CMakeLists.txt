find_package(Protobuf REQUIRED)

file(GLOB protos CONFIGURE_DEPENDS garrison/v1/*.proto)
set(generated "")
foreach(proto IN LISTS protos)
  get_filename_component(name ${proto} NAME_WE)
  list(APPEND generated ${CMAKE_CURRENT_BINARY_DIR}/garrison/v1/${name}.pb.cc
                        ${CMAKE_CURRENT_BINARY_DIR}/garrison/v1/${name}.pb.h)
endforeach()

# Only files whose text changed are copied into place, so that an edit to one .proto does not
# rebuild the users of all the others.
set(fresh ${CMAKE_CURRENT_BINARY_DIR}/fresh)
list(TRANSFORM generated REPLACE "^.*/garrison/v1/" "${fresh}/garrison/v1/" OUTPUT_VARIABLE copies)
add_custom_command(
  OUTPUT ${generated}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${fresh} garrison/v1
  COMMAND protobuf::protoc --cpp_out=${fresh} -I ${CMAKE_CURRENT_SOURCE_DIR} ${protos}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${copies} garrison/v1
  DEPENDS ${protos}
  COMMENT "Generating the protobuf messages")

add_library(garrison_proto STATIC ${generated})
target_include_directories(garrison_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(garrison_proto PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(garrison_proto PUBLIC protobuf::libprotobuf)
# The code is not ours, and sanitizing it would add minutes to the build.
target_compile_options(garrison_proto PRIVATE $<$<CONFIG:Debug>:-fno-sanitize=all>)
set_target_properties(garrison_proto PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
