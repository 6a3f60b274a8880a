#pragma once

#include "rules/skirmish/actions/skirmish_action.h"

// T17, T19: the orders that are made of several moves.
namespace garrison::skirmish {

Judged judge(const SkirmishView& view, const pb::MoveTogether& order);
Judged judge(const SkirmishView& view, const pb::Arrive& order);

void suggest_arrival(const SkirmishView& view, pb::Options& options);

// Marches on the troops that are due, and that the side whose turn it is has left off.
void bring_on_the_rest(SkirmishResolution& resolution);

}  // namespace garrison::skirmish
