#pragma once

#include "server/report/document/document.h"
#include "server/report/story/clause.h"
#include "server/report/story/fights.h"

namespace garrison::server {

// Who met whom, the odds and dice, and what came of it.
Group fight_account(const TurnHistory& history, const Fight& fight, int number, Headline& headline);

}  // namespace garrison::server
