#pragma once

#include "rules/skirmish/state/skirmish_resolution.h"

// S16, S17, S19: a round of the fight for a section's doors and windows, and on its plan.
namespace garrison::skirmish {

void fight_at_section(SkirmishResolution& resolution, SectionId section);

}  // namespace garrison::skirmish
