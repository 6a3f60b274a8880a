#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_view.h"

// S14, S15: the order to charge.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::Charge& order);
void suggest_charges(const SkirmishPosition& view, const pb::Part& part, pb::Options& options);
bool has_charge_to_suggest(const SkirmishPosition& view, const pb::Part& part);

}  // namespace garrison::skirmish
