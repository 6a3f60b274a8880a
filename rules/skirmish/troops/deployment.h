#pragma once

#include <vector>

#include "garrison/v1/order.pb.h"
#include "rules/skirmish/state/skirmish_view.h"

// T8: the troops that a deployment puts on the table.
namespace garrison::skirmish {

// The part that a placement makes, given the parts `placed` before it.
Result<pb::Part> part_placed(const SkirmishView& view, const pb::Placement& placement,
                             const std::vector<pb::Part>& placed);

}  // namespace garrison::skirmish
