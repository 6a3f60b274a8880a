#pragma once

#include <string>
#include <string_view>

#include "garrison/v1/advice.pb.h"
#include "rules/table/movement/routes.h"
#include "rules/table/state/resolution.h"

// T5: putting a brigade where a rule sends it.
namespace garrison::brigade {

// The route of a brigade that a rule moves whatever is in the way.
Route straight_route(Point from, Point to);

// Moves a brigade to the spot nearest `wanted` where it fits. With no such spot, the brigade is
// lost.
void put_down(Resolution& resolution, PartId id, const Rect& wanted, const Route& route,
              pb::Moved::Manner manner, std::string_view rule, std::string text);
// Shows a brigade in a preview as it would stand.
void add_standing(pb::Preview& preview, const pb::Part& brigade, const Rect& footprint);

}  // namespace garrison::brigade
