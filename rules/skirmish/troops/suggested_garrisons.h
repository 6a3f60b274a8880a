#pragma once

#include <vector>

#include "garrison/v1/order.pb.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/table/dice/random.h"

// T8: who starts inside, in a suggested deployment.
namespace garrison::skirmish {

// Shares out among the side's sections, at random, all of its troops that fit.
std::vector<pb::Placement> draw_garrisons(const SkirmishView& view, Random& random);

}  // namespace garrison::skirmish
