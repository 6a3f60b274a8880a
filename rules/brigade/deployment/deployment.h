#pragma once

#include <vector>

#include "base/result.h"
#include "garrison/v1/order.pb.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/dice/random.h"
#include "rules/table/rule_set/rule_set.h"
#include "rules/table/state/view.h"

// T8, B5, B6: deploying brigades.
namespace garrison::brigade {

// The brigade that one placement makes, after the brigades `placed` already.
Result<pb::Part> muster_brigade(const View& view, const HouseRules& house,
                                const pb::Placement& placement,
                                const std::vector<pb::Part>& placed);
// T16: gives each brigade the casualties that the roster starts it with.
void take_starting_casualties(Resolution& resolution);

// Garrisons drawn at random. The more a section is worth, the likelier it is to be held.
std::vector<pb::Placement> draw_garrisons(const View& view, const HouseRules& house,
                                          Random& random);

// B5: the faces by which brigades go in and out, and step next door.
std::vector<Passage> passages_of(const Position& table, const HouseRules& house);

}  // namespace garrison::brigade
