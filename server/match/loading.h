#pragma once

#include "server/match/game_cache.h"
#include "server/match_log/loaded_match.h"
#include "server/match_log/match_log.h"

namespace garrison::server {

// Reads all that is needed to go on with a match. Throws as `MatchLog` does.
LoadedMatch load_match(const MatchLog& log, GameCache& games);

}  // namespace garrison::server
