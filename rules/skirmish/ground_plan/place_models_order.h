#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S17: the defender's placing, with which a ground plan begins.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::PlaceModels& order);
void suggest_placing(const SkirmishView& view, pb::Options& options);

}  // namespace garrison::skirmish
