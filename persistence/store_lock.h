#pragma once

#include <filesystem>
#include <optional>

#include "persistence/open_file.h"
#include "persistence/store_paths.h"

namespace garrison::persistence {

// The right to write to a store, which one object in one process has at a time. It locks the file
// itself, which holds under any name, and the lock file, which is all that the first release looks
// at. The system frees both if the process is killed. Each method throws StoreError if another has
// the store.
class StoreLock {
 public:
  // Takes whichever of the two files are there. Makes only the folder, and throws if the store is
  // read-only.
  explicit StoreLock(const std::filesystem::path& store);

  [[nodiscard]] const StorePaths& paths() const { return paths_; }
  // Makes the store's file, empty, if there was none.
  const OpenFile& hold_store();
  // Makes the lock file if there was none, or again if it has been removed.
  void hold_lock_file();

 private:
  StorePaths paths_;
  std::optional<OpenFile> lock_file_;
  std::optional<OpenFile> store_;
};

}  // namespace garrison::persistence
