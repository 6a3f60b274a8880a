#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B15: how morale recovers.
namespace garrison::brigade {

// Tests each of a side's shaken and routing brigades, as the side's move begins.
void rally(Resolution& resolution, const HouseRules& house, Side side);
// Forms a disordered brigade again if it had no order in the move that is ending.
void reform_if_rested(Resolution& resolution, PartId id);

}  // namespace garrison::brigade
