#pragma once

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/state/skirmish_view.h"

// S15: the orders that shift attackers among the openings charged, or take them away.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::Redistribute& order);
Judged judge(const SkirmishView& view, const pb::Withdraw& order);
void suggest_redistributing_and_withdrawing(const SkirmishView& view, const pb::Part& part,
                                            pb::Options& options);

}  // namespace garrison::skirmish
