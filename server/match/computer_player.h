#pragma once

#include <memory>

#include "garrison/v1/wire.pb.h"
#include "rules/table/vocabulary.h"
#include "server/environment/environment.h"

// A seat that the server plays itself.
namespace garrison::server {

class Match;

// The computer that a `CreateMatch` asks for, checked and with its bot named.
Result<pb::Computer> choose_computer(const pb::CreateMatch& create);

// Seats a bot wherever the computer plays. The bot stays for as long as the match is in memory, and
// does not keep the match there.
void seat_computers(Environment& environment, const std::shared_ptr<Match>& match);

}  // namespace garrison::server
