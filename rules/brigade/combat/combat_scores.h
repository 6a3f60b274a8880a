#pragma once

#include <vector>

#include "rules/brigade/combat/combat_fighters.h"
#include "rules/brigade/house_rules/house_rules.h"

// B8, B9, B12: each fighter's score, and the garrison's bonus.
namespace garrison::brigade {

// B11: all the scores of a combat are fixed before either round is rolled.
struct Scores {
  std::vector<pb::Score> attackers;
  pb::Score defender;
};

Scores scores_of(const Combat& combat, const HouseRules& house);

}  // namespace garrison::brigade
