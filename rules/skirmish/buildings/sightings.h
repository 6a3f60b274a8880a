#pragma once

#include <span>

#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// H4, S7, S13: what the enemy comes to see of a section, and what follows from its being seen.
namespace garrison::skirmish {

// Shows that a unit is in the section, with at least so many models.
void show_unit(SkirmishResolution& resolution, SectionId section, UnitId unit, int at_least);
void show_unit(SkirmishResolution& resolution, std::span<const SectionId> sections, UnitId unit,
               int at_least);
// H5: shows only that the side holds the section.
void show_held(SkirmishResolution& resolution, SectionId section, Side side);
// H5: shows that the side has nobody in the section.
void show_empty(SkirmishResolution& resolution, SectionId section, Side side);
// Shows all that the side has in the section.
void show_all(SkirmishResolution& resolution, SectionId section, Side side);
// Shows that so many of a unit have left the section, or died in it.
void show_gone(SkirmishResolution& resolution, SectionId section, UnitId unit, int models);

// Shows that none of a unit is left in the section.
void show_all_gone(SkirmishResolution& resolution, SectionId section, UnitId unit);
// S13: how many of a unit are in view at a section's openings and on its parapet.
int shooters_in_view(const SkirmishPosition& position, SectionId section, UnitId unit);
// How many models of a part inside the enemy can count just now: those on a plan, or else those at
// its openings.
int models_in_sight(const SkirmishPosition& position, const pb::Part& part);
// S13: takes up to so many of a part's models out of view at its openings, starting at `first`.
void take_from_view(SkirmishResolution& resolution, const pb::Part& part, int models,
                    ShootersId first = {});
// The unit that a side would expect to meet in a section: one seen there, or else the one with the
// most models unaccounted for. None if the enemy can have nobody hidden.
UnitId likeliest_garrison(const SkirmishPosition& position, SectionId section, Side enemy);

}  // namespace garrison::skirmish
