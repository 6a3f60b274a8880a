#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/rule_set/rule_set.h"

// B4: the order to fire. Casualties are taken at once, and tests wait for the morale step.
namespace garrison::brigade {

Judgement judge_fire(const View& view, const HouseRules& house, const pb::Fire& order);

}  // namespace garrison::brigade
