#pragma once

#include "garrison/v1/order.pb.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/table/dice/random.h"

// S8, S26: the ways of going into buildings that are offered.
namespace garrison::skirmish {

void suggest_going_in(const SkirmishView& view, const pb::Part& part, Random& random,
                      pb::Options& options);

}  // namespace garrison::skirmish
