#pragma once

#include <vector>

#include "rules/skirmish/battle.h"

// S20: what becomes of troops who break in combat.
namespace garrison::skirmish {

// A part of either side has broken in the fighting at a section.
void break_at(Battle& battle, PartId id, SectionId section);
// Parts have broken in the open. Asks the winners whether they pursue or, if none can, runs them.
void offer_pursuit(Battle& battle, const std::vector<PartId>& broken);
// The broken run, and these winners go after them.
void pursue(Battle& battle, const std::vector<PartId>& broken, const std::vector<PartId>& pursuers);

}  // namespace garrison::skirmish
