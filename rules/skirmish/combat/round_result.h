#pragma once

#include "rules/skirmish/combat/combatants.h"
#include "rules/skirmish/combat/striking_sequence.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S19: who has won a round.
namespace garrison::skirmish {

// S19: a side's score, once the blows have left the fighters as in `after`.
pb::Score combat_score(const Combat& combat, const Melee& after, Side side,
                       const HouseRules& house);

struct RoundResult {
  // The side that won the round; unspecified for a draw.
  Side winner = pb::SIDE_UNSPECIFIED;
  int margin = 0;
};

// Compares the two sides' scores, and tells everyone the result.
RoundResult decide_round(SkirmishResolution& resolution, const Combat& combat, const Melee& after,
                         Point at);

}  // namespace garrison::skirmish
