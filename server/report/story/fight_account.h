#pragma once

#include "server/report/document/document.h"
#include "server/report/story/clause.h"
#include "server/report/story/fights.h"

namespace garrison::server {

// Whether it only went on, and nobody came, went or fell.
bool is_uneventful(const TurnHistory& history, const Fight& fight);
// "for the Inn", "on the bridge over the River".
std::string place_of_fight(const TurnHistory& history, const Fight& fight);

// Who met whom, the odds and dice, and what came of it.
Group fight_account(const TurnHistory& history, const Fight& fight, int number, Headline& headline);

}  // namespace garrison::server
