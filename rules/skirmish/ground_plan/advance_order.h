#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S17: the order that moves models on a ground plan.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::Advance& order);

}  // namespace garrison::skirmish
