#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/rule_set/rule_set.h"

// B20: the order for a general to ride somewhere.
namespace garrison::brigade {

// The general that an order names, or a refusal unless he is the side's own and has yet to move.
Result<const pb::GeneralMarker*> general_to_order(const View& view, std::uint32_t command);

Judgement judge_general_move(const View& view, const HouseRules& house,
                             const pb::MoveGeneral& order);

// Offers each general who can still move a ride to the middle of the brigades that await orders.
void offer_general_moves(const View& view, const HouseRules& house, pb::Options& options);

}  // namespace garrison::brigade
