#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/rule_set/rule_set.h"

// B3, B5: the orders to move in the open, and to leave a section and move.
namespace garrison::brigade {

// A garrison that is told to move leaves by the face with the cheapest route.
Judgement judge_move(const View& view, const HouseRules& house, const pb::Move& order);
Judgement judge_leave(const View& view, const HouseRules& house, const pb::LeaveSection& order);

}  // namespace garrison::brigade
