#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/rule_set/rule_set.h"

// The scores and odds that an attack is previewed with.
namespace garrison::brigade {

// Adds those of the combat that the attack would make or join. `attacker` is the brigade as it
// would stand.
void preview_combat(const View& view, const HouseRules& house, const pb::Attack& attack,
                    const pb::Part& attacker, pb::Preview& preview);

}  // namespace garrison::brigade
