#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_view.h"

// S24: the order to batter a structure, which is given as a charge is.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::Batter& order);
void suggest_battering(const SkirmishPosition& view, const pb::Part& part, pb::Options& options);

}  // namespace garrison::skirmish
