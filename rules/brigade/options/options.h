#pragma once

#include "garrison/v1/advice.pb.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/view.h"

// The orders that a player is offered.
namespace garrison::brigade {

// Offers every shot, attack, entry, exit and change of formation open to a brigade, and draws where
// the brigade can move.
void offer_brigade_orders(const View& view, const HouseRules& house, const pb::Part& brigade,
                          pb::Options& options);
// Lists the side's ready brigades, and offers to march on what is due, to end the move and to move
// each general.
void offer_side_orders(const View& view, const HouseRules& house, pb::Options& options);

}  // namespace garrison::brigade
