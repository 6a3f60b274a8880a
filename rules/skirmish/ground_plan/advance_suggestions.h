#pragma once

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/state/skirmish_view.h"

// S17: the moves that are suggested on a ground plan.
namespace garrison::skirmish {

void suggest_advances(const SkirmishView& view, const pb::Assault& assault, pb::Options& options);

}  // namespace garrison::skirmish
