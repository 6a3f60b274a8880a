#pragma once

#include <filesystem>

namespace garrison::persistence {

// Copies a store as it stands at one moment, while a server may be writing to it. The copy is
// checked and synced before it takes its name, and only its owner can read it. It replaces an
// earlier backup or an empty file, and nothing else. Throws StoreError.
void back_up(const std::filesystem::path& store, const std::filesystem::path& copy);

}  // namespace garrison::persistence
