#pragma once

#include <string>
#include <string_view>

#include "garrison/v1/advice.pb.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/movement/placing.h"
#include "rules/table/movement/routes.h"
#include "rules/table/state/resolution.h"

// T5: putting a brigade where a rule sends it.
namespace garrison::brigade {

// The spot nearest `wanted` where a brigade fits that has come by `route`, with its whole way
// there.
std::optional<Spot> spot_after(const Position& position, const HouseRules& house,
                               const pb::Part& brigade, const Route& route, const Rect& wanted);
// Moves a brigade to a spot. With none, the brigade is lost.
void put_down(Resolution& resolution, PartId id, const std::optional<Spot>& spot,
              pb::Moved::Manner manner, std::string_view rule, std::string text);
// Shows a brigade in a preview as it would stand.
void add_standing(pb::Preview& preview, const pb::Part& brigade, const Rect& footprint);

}  // namespace garrison::brigade
