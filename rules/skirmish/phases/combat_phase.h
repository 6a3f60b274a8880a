#pragma once

#include "rules/skirmish/state/skirmish_resolution.h"

// S3: the combat phase, which takes the combats one by one.
namespace garrison::skirmish {

// Lists the combats that there are to fight, and lets the batterers strike. A phase with neither is
// not announced.
void begin_combat_phase(SkirmishResolution& resolution);
// Fights the first combat that is left, which may leave a question for the winners.
void fight_next_combat(SkirmishResolution& resolution);

}  // namespace garrison::skirmish
