# From release 22 protobuf needs Abseil, which only its own CMake package knows.
find_package(Protobuf CONFIG QUIET GLOBAL)
if(NOT Protobuf_FOUND)
  # The generated code calls it at every field, which costs less from within the program.
  find_library(Protobuf_LIBRARY NAMES libprotobuf.a protobuf REQUIRED)
  find_package(Protobuf MODULE REQUIRED GLOBAL)
endif()
# protoc finds its own files through /proc, which a chroot may lack.
find_path(PROTOBUF_PROTO_DIR google/protobuf/descriptor.proto REQUIRED)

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
  COMMAND protobuf::protoc --cpp_out=${fresh} -I ${CMAKE_CURRENT_SOURCE_DIR} -I ${PROTOBUF_PROTO_DIR}
          ${protos}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${copies} garrison/v1
  DEPENDS ${protos}
  COMMENT "Generating the protobuf messages")

add_custom_target(garrison_proto_sources DEPENDS ${generated})
garrison_precompiled_header(garrison_headers)

# Generated code is not ours to sanitize, so the sanitizers' builds borrow the release build's.
set(GARRISON_MESSAGES "" CACHE FILEPATH "A libgarrison_messages.a to link instead of compiling one")
if(GARRISON_MESSAGES)
  set(messages ${GARRISON_MESSAGES})
else()
  set(messages garrison_messages)
  add_library(garrison_messages STATIC ${generated})
  target_include_directories(garrison_messages SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(garrison_messages PRIVATE protobuf::libprotobuf fmt::fmt-header-only)
  target_compile_options(garrison_messages PRIVATE -Wpedantic)
  target_precompile_headers(garrison_messages REUSE_FROM garrison_headers)
  set_target_properties(garrison_messages PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
  add_dependencies(garrison_messages garrison_proto_sources)
endif()

add_library(garrison_proto INTERFACE)
add_dependencies(garrison_proto garrison_proto_sources)
target_include_directories(garrison_proto SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(garrison_proto INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(garrison_proto INTERFACE ${messages} protobuf::libprotobuf)
