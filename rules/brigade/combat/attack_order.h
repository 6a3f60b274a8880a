#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/rule_set/rule_set.h"

// B7, B12: the order to attack. The combat waits until the side has given all its orders.
namespace garrison::brigade {

Judgement judge_attack(const View& view, const HouseRules& house, const pb::Attack& order);

}  // namespace garrison::brigade
