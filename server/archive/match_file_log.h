#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "server/match_log/log_state.h"

namespace garrison::server {

// The log in a match file, whose hashes hold from its header to the entry that ends the match.
struct MatchFileLog {
  static Result<MatchFileLog> open(std::string_view file);

  pb::MatchFile sealed;
  pb::Header header;
  std::vector<pb::Entry> entries;
  // What the entries add up to.
  LogState log_state;
};

// The refusal for a file whose hashes hold, but whose content does not.
Refused altered_entry(std::size_t index, std::string_view why);
// Runs the rules on an entry that may be forged, and refuses the file if they throw.
Result<void> blame_entry_for_faults(std::size_t index, const std::function<void()>& work);

}  // namespace garrison::server
