#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/match_log/match_log.h"

// Looking back to an earlier entry, to undo it or to go on from it.
namespace garrison::server {

struct Past {
  // The true state on either side of the entry.
  State before;
  State after;
  // Each role's latest update once the entry had been told.
  ByRole<std::uint32_t> seqs;
  // The first later event that everyone was told of, if any.
  std::string next_event;
};

// The entry that an act needs to see, if it needs one and has the right to.
std::optional<UpdateRef> past_entry_for(const pb::Act& act, Role author, const LogState& log_state);

// Refused if the role has had no such update.
Result<Past> look_back(const MatchLog& log, UpdateRef place);

}  // namespace garrison::server
