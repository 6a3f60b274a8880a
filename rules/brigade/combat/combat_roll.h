#pragma once

#include <array>
#include <vector>

#include "rules/brigade/combat/combat_fighters.h"
#include "rules/brigade/combat/combat_scores.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/dice/dice.h"

// B10, B11: the dice of a combat, and what each total does.
namespace garrison::brigade {

// From best to worst.
enum class Fate { kStands, kRetires, kRouts };

struct Harm {
  int casualties = 0;
  Fate fate = Fate::kStands;
};

struct Round {
  bool attacker_rolled = false;
  std::array<int, 2> dice{};
  // The gap between the two scores, which the roller adds.
  int difference = 0;
  int total = 0;
  pb::Fought::Result result = pb::Fought::RESULT_DRAW;
  Harm attacker;
  Harm defender;
};

struct CombatResult {
  // One for each attacker.
  std::vector<Round> rounds;
  // The casualties of all the rounds, and the worst of their fates.
  Harm defender;
};

CombatResult roll_combat(const Combat& combat, const Scores& scores, const HouseRules& house,
                         Dice& dice);

}  // namespace garrison::brigade
