#pragma once

#include <span>

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/battle.h"
#include "rules/skirmish/volley.h"

// S11, S13, S23: what volleys do, and what they are likely to do.
namespace garrison::skirmish {

// That one of its shots wounds, misfires and all.
double chance_of_one(const Field& field, const Volley& volley);
void add_volley_odds(const Field& field, std::span<const Volley> volleys, pb::Preview& preview);
// Rolls for each in turn, and then for any panic.
void loose_volleys(Battle& battle, std::span<const Volley> volleys);

}  // namespace garrison::skirmish
