#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S8, H3, H5: the order to go into buildings from the open.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::GoIn& order);

}  // namespace garrison::skirmish
