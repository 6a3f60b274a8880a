#pragma once

#include <vector>

#include "rules/brigade/combat/pursuit.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/morale/rout_spreading.h"
#include "rules/brigade/towns/possession.h"
#include "rules/table/state/resolution.h"

// B7, B10 to B12: fighting a move's combats on the table.
namespace garrison::brigade {

// What a move's combats leave for the steps after morale.
struct Aftermath {
  std::vector<Pursuit> pursuits;
  // The sections that were fought for.
  std::vector<Claim> claims;
};

// Fights every declared attack, and then moves the brigades that retire or stand off. Routs are
// left in `routs` for the morale step.
Aftermath fight_combats(Resolution& resolution, const HouseRules& house, RoutChain& routs);

}  // namespace garrison::brigade
