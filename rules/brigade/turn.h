#pragma once

#include "rules/brigade/brigades.h"
#include "rules/table/victory.h"

// B2: the sequence of a move.
namespace garrison::brigade {

// Rallies, then awaits the side's orders. A side that everyone can see has none to give is passed
// over (H6).
void begin_move(Play& play, const RuleSet& rules, const HouseRules& house, Go go);
Judgement judge_end_of_move(const RuleSet& rules, const HouseRules& house);

}  // namespace garrison::brigade
