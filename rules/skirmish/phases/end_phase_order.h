#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S3: the order to end a phase.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::EndPhase& order);
void suggest_ending_phase(const SkirmishView& view, pb::Options& options);

}  // namespace garrison::skirmish
