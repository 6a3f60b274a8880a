#pragma once

#include "rules/skirmish/battle.h"

// S16 to S20: the combat phase.
namespace garrison::skirmish {

// Notes the combats that there are to fight.
void list_combats(Battle& battle);
// Fights the first of them that is left. It may leave a question for the winners.
void fight_next(Battle& battle);

}  // namespace garrison::skirmish
