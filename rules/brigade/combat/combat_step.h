#pragma once

#include <vector>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/morale/rout_spreading.h"
#include "rules/brigade/towns/possession.h"
#include "rules/table/state/resolution.h"

// B7, B10 to B12: fighting a move's combats on the table.
namespace garrison::brigade {

// Fights every declared attack, and then moves the brigades that retire or stand off. Routs are
// left in `routs` for the morale step. Returns the sections that were fought for.
std::vector<Claim> fight_combats(Resolution& resolution, const HouseRules& house, RoutChain& routs);

}  // namespace garrison::brigade
