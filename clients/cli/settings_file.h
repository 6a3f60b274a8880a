#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace garrison::cli {

struct Setting {
  // The option that it stands for: "--public-url".
  std::string option;
  // Several, for a list.
  std::vector<std::string> values;
  // "garrison.toml, line 3".
  std::string place;
};

// Reads a TOML file of plain keys. Throws `BadInput`, never quoting the file: it may hold a key.
std::vector<Setting> read_settings(const std::filesystem::path& file);

}  // namespace garrison::cli
