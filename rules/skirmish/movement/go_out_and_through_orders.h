#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S5, S8: the orders that take a garrison out of its section, to the open or to the next section.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::GoOut& order);
Judged judge(const SkirmishView& view, const pb::GoThrough& order);
void suggest_going_out(const SkirmishView& view, const pb::Part& part, pb::Options& options);
void suggest_going_through(const SkirmishView& view, const pb::Part& part, pb::Options& options);

}  // namespace garrison::skirmish
