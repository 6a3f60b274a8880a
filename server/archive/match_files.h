#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/update.pb.h"
#include "persistence/writer.h"
#include "rules/table/vocabulary.h"

// What can be done with the bytes of a match file, which `Archive::match_file` makes. A refusal
// says whether the file is foreign, cut off, altered or of a newer format, and names the first
// entry that fails.
namespace garrison::server {

// One side's dice of one size.
struct DiceTally {
  // Unspecified for rolls that were neither side's.
  Side side = pb::SIDE_UNSPECIFIED;
  // How often each face came up, from 1.
  std::vector<std::uint64_t> faces;

  [[nodiscard]] std::uint64_t count() const;
  [[nodiscard]] double mean() const;
  [[nodiscard]] double expected_mean() const;
  // How many standard errors the mean is above expectation. Fair dice are mostly within 2.
  [[nodiscard]] double luck() const;
};

struct Verified {
  std::string match;
  // Raw bytes, as in the last update.
  std::string last_hash;
  std::string commitment;
  std::uint32_t entries = 0;
  // Checked against the seed.
  std::uint64_t dice = 0;
  // Orders and acts that were run again and gave the same result.
  std::uint32_t run_again = 0;
  // Those made under another version of the rules, which cannot be.
  std::uint32_t not_run_again = 0;
  // Red's first, and the smaller dice first.
  std::vector<DiceTally> tallies;
};

Result<Verified> verify_match_file(std::string_view file);

// Checks the hashes, but runs no rule.
Result<std::vector<pb::Update>> updates_in_match_file(std::string_view file, Role role);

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
