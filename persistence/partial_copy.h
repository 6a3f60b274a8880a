#pragma once

#include <filesystem>

#include "persistence/sqlite.h"

namespace garrison::persistence {

// A copy of a store under a temporary name, which only its owner can read. It is removed unless it
// is put in place. Its methods throw std::runtime_error.
class PartialCopy {
 public:
  // Makes an empty file beside `target`.
  explicit PartialCopy(std::filesystem::path target);
  PartialCopy(const PartialCopy&) = delete;
  PartialCopy& operator=(const PartialCopy&) = delete;
  ~PartialCopy();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Copies the store as it stands at one moment, and checks the copy.
  void fill_from(Database& store) const;
  // Syncs the copy, and gives it the target's name. No connection to it may be open.
  void put_in_place() const;

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
};

// Throws StoreError if SQLite finds the store damaged.
void check_sound(Database& store);

}  // namespace garrison::persistence
