#pragma once

#include <map>
#include <string>

#include "persistence/reader.h"
#include "server/hosting/founding.h"
#include "server/hosting/games.h"

// From what a client asks for to a match that can be founded. It is slow work, for another
// thread.
namespace garrison::server {

// They are read once.
const std::map<std::string, pb::Scenario>& stock_by_name();
Result<> check_scenario_size(const std::string& file);

// From a stock scenario or a file.
Result<NewMatch> plan_match(const pb::CreateMatch& create, Games& games);
Result<NewMatch> plan_fork(const pb::CreateMatch& create, persistence::Reader& reader,
                           Games& games);

}  // namespace garrison::server
