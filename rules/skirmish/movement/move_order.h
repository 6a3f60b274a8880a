#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/table/movement/route_blockers.h"

// S2, S4, T4: the order to move in the open.
namespace garrison::skirmish {

// A part in the open, with the move that it has left.
Mover mover_of(const SkirmishPosition& view, const pb::Part& part);

Judged judge(const SkirmishView& view, const pb::Move& order);
void suggest_moves(const SkirmishView& view, const pb::Part& part, pb::Options& options);

}  // namespace garrison::skirmish
