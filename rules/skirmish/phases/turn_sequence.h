#pragma once

#include "rules/game/game.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S3: runs the turns, phase after phase, as the rows of `phase_table` say.
namespace garrison::skirmish {

// Starts the first turn, once both sides have deployed.
void begin_battle(SkirmishResolution& resolution, const RuleSet& rules);
// Goes on to the phase that follows the present one in the same turn.
void begin_next_phase(SkirmishResolution& resolution);
// Goes back to the phase that a question interrupted, if the order being resolved is its answer.
void resume_interrupted_phase(SkirmishResolution& resolution);
// Takes every step that needs nobody, until a side must give orders or answer a question.
void play_until_awaiting(SkirmishResolution& resolution, const RuleSet& rules);

}  // namespace garrison::skirmish
