#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/rule_set/rule_set.h"

// T19, B20: moving together, with any generals, and what that costs.
namespace garrison::brigade {

Judgement judge_moving_together(const View& view, const HouseRules& house,
                                const pb::MoveTogether& order);

}  // namespace garrison::brigade
