# garrison_embed(TARGET FUNCTION BASE_DIR FILE...) builds files into a target. It defines
#
#   std::span<const garrison::EmbeddedFile> garrison::FUNCTION();
#
# whose paths are relative to BASE_DIR. The files may be outputs of other build steps.
function(garrison_embed target function base_dir)
  set(source "#include \"proto/embedded_file.h\"\n\n")
  set(rows "")
  set(index 0)
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH path ${base_dir} ${file})
    set(label ${function}_${index})
    string(APPEND source
           "asm(\".pushsection .rodata\\n${label}:\\n.incbin \\\"${file}\\\"\\n\"\n"
           "    \"${label}_end:\\n.popsection\");\n"
           "extern \"C\" const char ${label}[], ${label}_end[];\n")
    string(APPEND rows "      {\"${path}\", {${label}, ${label}_end}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  string(APPEND source
         "\nnamespace garrison {\nstd::span<const EmbeddedFile> ${function}() {\n"
         "  static const EmbeddedFile files[] = {\n${rows}  };\n  return files;\n}\n}\n")

  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${output} CONTENT "${source}" @ONLY)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES OBJECT_DEPENDS "${ARGN}"
                                                   SKIP_PRECOMPILE_HEADERS ON
                                                   SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
