#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/update.pb.h"
#include "persistence/writer.h"
#include "rules/table/vocabulary.h"
#include "server/archive/dice_tally.h"
#include "server/match_log/updates.h"

// What can be done with the bytes of a match file, which `Archive::match_file` makes. A refusal
// says whether the file is foreign, cut off, altered or from a later release, and names the first
// entry that fails.
namespace garrison::server {

// A run of entries that were made under one version of the rules.
struct RulesSpan {
  std::uint32_t version = 0;
  // Counted from 0.
  std::uint32_t first_entry = 0;
  std::uint32_t last_entry = 0;
  std::uint32_t orders_and_acts = 0;
  // Only entries of this program's version can be run again. Everything else is checked in any.
  bool run_again = false;
};

// An entry from which the dice come from a fresh seed, because a backup was restored.
struct Restore {
  // Counted from 0.
  std::uint32_t entry = 0;
  std::string commitment;
};

struct Verified {
  std::string match;
  // The two hashes are raw bytes, as in the last update.
  std::string last_hash;
  std::string commitment;
  std::uint32_t entries = 0;
  // How many dice were checked against the seed, the umpire's among them.
  std::uint64_t dice = 0;
  // Orders and acts that were run again and gave the same result.
  std::uint32_t run_again = 0;
  // Orders and acts that were made under an earlier version of the rules.
  std::uint32_t not_run_again = 0;
  // In order, covering every entry.
  std::vector<RulesSpan> spans;
  std::vector<Restore> restores;
  // Red's first, and the smaller dice first.
  std::vector<DiceTally> tallies;
};

Result<Verified> verify_match_file(std::string_view file);

// Checks the hashes, but runs no rule.
Result<std::vector<pb::Update>> updates_in_match_file(std::string_view file, Role role,
                                                      Detail detail = Detail::kPlain);

// A file that has been verified, as it would be stored.
struct Import {
  persistence::Write write;
  std::string last_hash;
};

Result<Import> verify_for_import(std::string_view file);
// Refused if the store has another match with its id.
Result<bool> is_new_to(persistence::Reader& reader, const Import& import);

struct Imported {
  std::string match;
  // False if the store had this very match already.
  bool is_new = false;
};

// Verifies the file before it touches the store, which is made if it is missing. Throws
// std::runtime_error if the store cannot be written to, as when a server is using it.
Result<Imported> import_match_file(std::string_view file, const std::filesystem::path& store);

}  // namespace garrison::server
