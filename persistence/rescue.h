#pragma once

#include <filesystem>

#include "persistence/sqlite.h"
#include "persistence/store_paths.h"

namespace garrison::persistence {

// Copies a store through a connection that is still open on it, into the folder where it was, or
// else the one above, or else the system's temporary folder. Returns the copy's name. Throws
// StoreError with the first folder's cause if none will do.
std::filesystem::path write_rescue_copy(Database& store, const StorePaths& paths);

}  // namespace garrison::persistence
