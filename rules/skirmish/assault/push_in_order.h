#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S16: the order to push in by openings that are won or unguarded.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::PushIn& order);
void suggest_pushing_in(const SkirmishView& view, const pb::Assault& assault, pb::Options& options);

}  // namespace garrison::skirmish
