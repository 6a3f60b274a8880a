#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace garrison::persistence {

// The files that make up a store, none of which need exist.
struct StorePaths {
  explicit StorePaths(const std::filesystem::path& given);

  // Why this user cannot write to the store, if there is such a reason.
  [[nodiscard]] std::optional<std::string> why_read_only() const;
  // A name that is free in `folder`: "garrison-rescued-20260314T190511Z.db" for "rescued".
  [[nodiscard]] std::filesystem::path dated_name(const std::filesystem::path& folder,
                                                 std::string_view word) const;

  // As given, but absolute. The rest are past any symbolic link, where SQLite keeps them.
  std::filesystem::path named;
  std::filesystem::path file;
  // SQLite's write-ahead log, which holds the newest commits, and its index.
  std::filesystem::path wal;
  std::filesystem::path shm;
  std::filesystem::path lock;
};

}  // namespace garrison::persistence
