#include "rules/brigade/combat/combat_scores.h"

#include "rules/table/dice/odds.h"

namespace garrison::brigade {
namespace {

// B8: the score that a brigade has wherever it fights.
pb::Score fighting_score(const Fighter& fighter, const HouseRules& house) {
  pb::Score score;
  if (fighter.grade == pb::BRIGADE_CLASS_A) add_modifier(score, "class A", house.class_a_bonus);
  if (fighter.grade == pb::BRIGADE_CLASS_C) add_modifier(score, "class C", -house.class_c_penalty);
  add_modifier(score, "casualties", -fighter.casualties * house.casualty_penalty);
  if (fighter.morale == pb::MORALE_DISORDERED)
    add_modifier(score, "disordered", -house.disordered_penalty);
  if (fighter.morale == pb::MORALE_SHAKEN) add_modifier(score, "shaken", -house.shaken_penalty);
  return score;
}

// B9: a garrison keeps its bonus only when established and attacked on one face. B12: in the open,
// two attackers count against the defender.
pb::Score defender_score(const Combat& combat, const HouseRules& house) {
  pb::Score score = fighting_score(combat.defender, house);
  const bool outflanked = combat.attackers.size() > 1;
  if (combat.footing == Footing::kEstablished && !outflanked) {
    add_modifier(score, "established garrison", house.garrison_bonus);
  }
  if (combat.footing == Footing::kInTheOpen && outflanked) {
    add_modifier(score, "attacked by two", -house.outflanked_penalty);
  }
  return score;
}

}  // namespace

Scores scores_of(const Combat& combat, const HouseRules& house) {
  Scores scores{{}, defender_score(combat, house)};
  for (const Fighter& attacker : combat.attackers) {
    scores.attackers.push_back(fighting_score(attacker, house));
  }
  return scores;
}

}  // namespace garrison::brigade
