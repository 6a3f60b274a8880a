#pragma once

#include "server/report/document/document.h"
#include "server/report/story/clause.h"

namespace garrison::server {

// The bluffs that worked, wrong guesses and ambushes of one go. `state` is the truth at the end of
// its turn.
std::vector<Group> surprises_in(const TurnHistory& history, const TurnHistory::Go& go,
                                const State& state, Headline& headline);

}  // namespace garrison::server
