#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/rule_set/rule_set.h"

// B5, H5: the order to go into a section, which may turn out to be held.
namespace garrison::brigade {

Judgement judge_enter(const View& view, const HouseRules& house, const pb::EnterSection& order);

}  // namespace garrison::brigade
