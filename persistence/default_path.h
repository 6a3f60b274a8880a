#pragma once

#include <filesystem>

namespace garrison::persistence {

// $XDG_DATA_HOME/garrison/garrison.db, or the same under ~/.local/share. Throws std::runtime_error
// if the environment names neither.
std::filesystem::path default_database_path();

}  // namespace garrison::persistence
