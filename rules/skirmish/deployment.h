#pragma once

#include <vector>

#include "garrison/v1/order.pb.h"
#include "rules/skirmish/field.h"
#include "rules/table/random.h"

// T8 under the skirmish rules.
namespace garrison::skirmish {

// The part that a placement makes, after those `placed` already.
Result<pb::Part> part_placed(const Outlook& view, const pb::Placement& placement,
                             const std::vector<pb::Part>& placed);
// Shares out among the side's sections, at random, all of its troops that fit.
std::vector<pb::Placement> draw_garrisons(const Outlook& view, Random& random);

}  // namespace garrison::skirmish
