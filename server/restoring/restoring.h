#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace garrison::server {

using RandomBytes = std::function<std::string(std::size_t count)>;

struct RestoredStore {
  // The ids of the matches in play, which go on with fresh dice.
  std::vector<std::string> renewed;
  // The ids of those that are damaged in the backup, and cannot be opened.
  std::vector<std::string> damaged;
  // Where the store that was replaced is kept, if there was one.
  std::optional<std::filesystem::path> kept;
};

// Replaces a store with a copy of a backup. Players may have seen what came after the backup, so
// each match in play gets fresh seeds, and an entry that tells everyone so. `time_ms` is since the
// Unix epoch. Throws std::runtime_error, having harmed neither file.
RestoredStore restore_store(const std::filesystem::path& backup, const std::filesystem::path& store,
                            std::int64_t time_ms, const RandomBytes& draw);

}  // namespace garrison::server
