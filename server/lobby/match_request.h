#pragma once

#include <map>
#include <string>

#include "persistence/reader.h"
#include "server/lobby/create_match.h"
#include "server/match/game_cache.h"

// Turns a `CreateMatch` into a checked `NewMatch`. This is slow work, for another thread.
namespace garrison::server {

// The stock scenarios, which are read once.
const std::map<std::string, pb::Scenario>& stock_by_name();
Result<> check_scenario_size(const std::string& file);

// For a request that names a stock scenario or brings a file.
Result<NewMatch> match_from_request(const pb::CreateMatch& create, GameCache& games);
Result<NewMatch> fork_from_request(const pb::CreateMatch& create, persistence::Reader& reader,
                                   GameCache& games);

}  // namespace garrison::server
