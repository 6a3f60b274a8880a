#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S20: the winners' choice to pursue, or to move into a section that they have cleared.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::FollowUp& order);
void suggest_following_up(const SkirmishView& view, pb::Options& options);

}  // namespace garrison::skirmish
