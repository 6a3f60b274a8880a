#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S15: the order to post guards afresh, in the defender's movement phase.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::PostGuards& order);
void suggest_guards(const SkirmishView& view, const pb::Assault& assault, pb::Options& options);

}  // namespace garrison::skirmish
