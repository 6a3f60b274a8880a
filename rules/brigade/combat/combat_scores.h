#pragma once

#include <vector>

#include "rules/brigade/combat/combat_fighters.h"
#include "rules/brigade/house_rules/house_rules.h"

// B8, B9, B12, B18, B19: each fighter's score, with what its place, formation and arm add.
namespace garrison::brigade {

// B11: all the scores of a combat are fixed before either round is rolled.
struct Scores {
  std::vector<pb::Score> attackers;
  // The defender's against each attacker.
  std::vector<pb::Score> defenders;
};

Scores scores_of(const Combat& combat, const HouseRules& house);

}  // namespace garrison::brigade
