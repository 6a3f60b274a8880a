#pragma once

#include <vector>

#include "rules/brigade/combat/combat_fighters.h"
#include "rules/brigade/house_rules/house_rules.h"

namespace garrison::brigade {

struct RoundOdds {
  double attacker_routs = 0;
  double attacker_retires = 0;
  double draw = 0;
  double defender_retires = 0;
  double defender_routs = 0;
};

struct CombatOdds {
  // One for each attacker.
  std::vector<RoundOdds> rounds;
  // The chance that the defender retires or routs, before any morale test.
  double driven_out = 0;
  double holds = 0;
  // B19: the chance that the defender forms square, if it throws to.
  double forms_square = 0;
};

// The exact odds, found by putting every throw of the dice through `throw_for_square` and
// `roll_combat`.
CombatOdds odds_of(const Combat& combat, const HouseRules& house);

}  // namespace garrison::brigade
