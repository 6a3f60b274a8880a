#pragma once

#include <map>
#include <vector>

#include "rules/brigade/bot/appraisal.h"
#include "rules/brigade/combat/combat_odds.h"

namespace garrison::brigade {

// The attacks still to be declared on one target.
struct Assault {
  std::vector<pb::Attack> attacks;
  Worth gain = 0;

  [[nodiscard]] bool involves(const pb::Part& brigade) const;
};

// Weighs every attack, alone and in pairs, by its exact odds.
class AssaultPlanner {
 public:
  // The assaults worth making, the best first, with no brigade in two.
  std::vector<Assault> plan(const Appraisal& now);

 private:
  std::vector<Assault> assaults_on(const Appraisal& now, const pb::Target& target);
  Worth gain_from(const Appraisal& now, const std::vector<pb::Attack>& attacks);
  const CombatOdds& odds(const Combat& combat, const HouseRules& house);

  // The same few combats come up again and again.
  std::map<std::vector<int>, CombatOdds> known_odds_;
};

}  // namespace garrison::brigade
