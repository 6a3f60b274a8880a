#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/table/dice/random.h"

// S8, H3, H5: the order to go into buildings from the open.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::GoIn& order);
void suggest_going_in(const SkirmishView& view, const pb::Part& part, Random& random,
                      pb::Options& options);

}  // namespace garrison::skirmish
