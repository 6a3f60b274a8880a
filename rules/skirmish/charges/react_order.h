#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S14, S15: the answer to a charge.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::React& order);
void suggest_reactions(const SkirmishView& view, pb::Options& options);

}  // namespace garrison::skirmish
