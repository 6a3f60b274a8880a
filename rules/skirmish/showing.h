#pragma once

#include "rules/skirmish/battle.h"

// H4, S7, S13: what the enemy comes to see of a section, and what follows from its being seen.
namespace garrison::skirmish {

// A unit is there, and at least so many of it.
void show_unit(Battle& battle, SectionId section, UnitId unit, int at_least);
// H5: only that the side holds it, or does not.
void show_held(Battle& battle, SectionId section, Side side);
void show_empty(Battle& battle, SectionId section, Side side);
// All that the side has there.
void show_all(Battle& battle, SectionId section, Side side);
// So many of a unit are seen to leave it, or to die in it.
void show_gone(Battle& battle, SectionId section, UnitId unit, int models);

// Up to so many of a part are no longer in view at its openings, starting at `first`.
void take_from_view(Battle& battle, const pb::Part& part, int models, ShootersId first = {});

}  // namespace garrison::skirmish
