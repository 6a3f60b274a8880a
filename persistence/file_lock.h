#pragma once

#include <filesystem>

namespace garrison::persistence {

// Held by one object in one process at a time. The system frees it if the process is killed.
class FileLock {
 public:
  // Creates the file if need be. Throws StoreError if the lock is taken.
  explicit FileLock(const std::filesystem::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

// Makes an empty file that only its owner can read, unless the file exists.
void create_private_file(const std::filesystem::path& file);

}  // namespace garrison::persistence
