#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S10, S12, S23: the order to shoot.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::Shoot& order);
void suggest_shots(const SkirmishView& view, const pb::Part& part, pb::Options& options);

}  // namespace garrison::skirmish
