#pragma once

#include <string_view>
#include <vector>

#include "server/record/ledger.h"

namespace garrison::server {

// The log in a match file, whose hashes hold from its header to the entry that ends the match.
struct FiledLog {
  static Result<FiledLog> open(std::string_view file);

  pb::MatchFile sealed;
  pb::Header header;
  std::vector<pb::Entry> entries;
  // What they add up to.
  Ledger ledger;
};

// The refusal for a file whose hashes hold, but whose content does not.
Refused false_entry(std::size_t index, std::string_view why);

}  // namespace garrison::server
