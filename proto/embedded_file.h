#pragma once

#include <span>
#include <string_view>

namespace garrison {

// A file built into the program by `garrison_embed` in CMake.
struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

}  // namespace garrison
