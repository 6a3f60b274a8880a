#pragma once

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// Luck is counted in successes against their chances, not in pips: some rolls must be low.
Group luck_chapter(const TurnHistory& history);
// One clause on whom the dice favoured; empty if too few were thrown to say.
Text luck_in_short(const TurnHistory& history);

}  // namespace garrison::server
