#pragma once

#include <optional>

#include "server/match_log/draft.h"

namespace garrison::server {

// The entry that brings a match in play under this program's rules, if its last entry was made
// under earlier ones. The entry tells everyone so, and sets the match aside if it cannot go on.
std::optional<PendingChange> draft_upgrade(const LoadedMatch& loaded, Moment now);

}  // namespace garrison::server
