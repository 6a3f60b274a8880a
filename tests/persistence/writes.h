#pragma once

#include <string>
#include <vector>

#include "persistence/schema.h"
#include "persistence/writer.h"

namespace garrison::persistence {

inline Write new_match(const std::string& id, std::int64_t finished_ms = 0, bool listed = true) {
  return {.match = id,
          .header = "header of " + id,
          .entries = {id + " 0"},
          .secrets = "secrets of " + id,
          .listing = Listing{.summary = id, .finished_ms = finished_ms, .listed = listed}};
}

inline Write entry_for(const std::string& id, std::uint32_t index) {
  return {.match = id, .after = index, .entries = {id + " " + std::to_string(index)}};
}

inline WriteFailure commit_one(Writer& writer, const Write& write) {
  return writer.commit({&write, 1}).front();
}

inline std::vector<std::string> entries_of(Reader& reader, const std::string& id) {
  const StoredMatch match = reader.find(id).value();
  std::vector<std::string> entries;
  for (std::uint32_t block = 0; block * kBlockEntries < match.length; ++block) {
    for (std::string& entry : reader.block(match, block)) entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace garrison::persistence
