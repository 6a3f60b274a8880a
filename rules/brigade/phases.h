#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/rule_set/rule_set.h"

// B2: the steps of a side's move, and the orders that a move takes.
namespace garrison::brigade {

// Plays from the start of the battle until a side is awaited for orders.
void begin_first_move(Resolution& resolution, const RuleSet& rules, const HouseRules& house);
// Judges an order of the side whose move it is. The action refers to `rules` and `house`.
Judgement judge_order(const View& view, const RuleSet& rules, const HouseRules& house,
                      const pb::Order& order);

}  // namespace garrison::brigade
