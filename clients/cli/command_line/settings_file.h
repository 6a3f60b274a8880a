#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace garrison::cli {

struct Setting {
  // The option that the key stands for: "--public-url".
  std::string option;
  // One value, or each of a list's.
  std::vector<std::string> values;
  // Where the key is: "garrison.toml, line 3".
  std::string place;
};

// Reads a TOML file of plain keys. Throws `BadInput`, never quoting the file: it may hold a key.
std::vector<Setting> read_settings(const std::filesystem::path& file);

}  // namespace garrison::cli
