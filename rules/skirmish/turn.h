#pragma once

#include <string_view>

#include "rules/skirmish/battle.h"
#include "rules/table/rule_set.h"

// S3, H6: the phases of a turn, and which of them need anything of a player.
namespace garrison::skirmish {

pb::Phase phase_of(pb::SkirmishTurn::Stage stage);
// "movement"
std::string_view name_of(pb::Phase phase);

// Both sides have deployed.
void begin_battle(Battle& battle, const RuleSet& rules);
// Goes on to the next phase, or the next turn.
void end_phase(Battle& battle, const RuleSet& rules);
// After any order: takes every step that needs nobody, and then awaits somebody.
void carry_on(Battle& battle, const RuleSet& rules);

}  // namespace garrison::skirmish
