#pragma once

#include <memory>

#include "garrison/v1/wire.pb.h"
#include "rules/table/vocabulary.h"
#include "server/hosting/environment.h"

// A seat that the server plays itself.
namespace garrison::server {

class Match;

// What was asked for, with its bot named.
Result<pb::Computer> choose_computer(const pb::CreateMatch& create);

// Sits a bot in each seat that is the computer's. It stays for as long as the match is in memory,
// and does not keep it there.
void seat_computers(Environment& environment, const std::shared_ptr<Match>& match);

}  // namespace garrison::server
