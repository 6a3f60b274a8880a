#pragma once

#include <vector>

#include "rules/skirmish/battle.h"

// S24: battering, once it has been ordered.
namespace garrison::skirmish {

std::vector<PartId> batterers_of(const Field& field, Side side);
// The blows of a side's combat phase.
void batter(Battle& battle, Side side);
// Those whose structure has fallen, broken or changed hands leave off.
void stop_needless_battering(Battle& battle);

}  // namespace garrison::skirmish
