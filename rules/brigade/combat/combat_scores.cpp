#include "rules/brigade/combat/combat_scores.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/brigade/troops/formations.h"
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

// B18, B19: what a defender has for its formation, or for being caught out of square.
void add_formation(pb::Score& score, const Combat& combat, const Fighter& attacker,
                   const HouseRules& house) {
  if (combat.caught) {
    add_modifier(score, "caught", -house.caught_penalty);
    return;
  }
  const FormationRow formation = formation_row(house, combat.defender.formation);
  const auto add = [&](std::string_view occasion, int value) {
    if (value != 0) add_modifier(score, fmt::format("{} {}", formation.name, occasion), value);
  };
  if (formation_row(house, attacker.formation).is_column && !attacker.onset.in_flank_or_rear)
    add("against a column", formation.against_a_column_in_front);
  if (std::ranges::any_of(combat.attackers,
                          [](const Fighter& any) { return any.onset.in_flank_or_rear; }))
    add("taken in flank or rear", formation.in_flank_or_rear);
  if (attacker.arm.is_cavalry) {
    add("against cavalry", formation.against_cavalry);
  } else {
    add("against infantry", formation.against_infantry);
  }
}

// B9: a garrison keeps its bonus only when established and attacked on one face. B12: in the open,
// two attackers count against the defender.
pb::Score defender_score(const Combat& combat, const Fighter& attacker, const HouseRules& house) {
  pb::Score score = fighting_score(combat.defender, house);
  const bool outflanked = combat.attackers.size() > 1;
  if (combat.footing == Footing::kEstablished && !outflanked) {
    add_modifier(score, "established garrison", house.garrison_bonus);
  }
  if (combat.footing == Footing::kInTheOpen && outflanked) {
    add_modifier(score, "attacked by two", -house.outflanked_penalty);
  }
  if (attacker.onset.from_below) add_modifier(score, "higher ground", house.high_ground_bonus);
  if (attacker.onset.across_obstacle)
    add_modifier(score, "behind an obstacle", house.obstacle_bonus);
  add_formation(score, combat, attacker, house);
  if (attacker.arm.is_cavalry)
    add_modifier(score, "heavy cavalry", combat.defender.arm.cavalry_bonus);
  return score;
}

pb::Score attacker_score(const Fighter& attacker, const Fighter& defender,
                         const HouseRules& house) {
  pb::Score score = fighting_score(attacker, house);
  if (attacker.onset.across_stream) add_modifier(score, "across a stream", -house.stream_penalty);
  if (formation_row(house, defender.formation).is_column) {
    add_modifier(score, "line against a column",
                 formation_row(house, attacker.formation).against_a_column_in_front);
  }
  if (attacker.arm.is_cavalry && !attacker.onset.is_over_bad_ground()) {
    add_modifier(score, "charging",
                 defender.arm.is_cavalry ? house.charger_bonus : attacker.arm.charge_bonus);
  }
  if (defender.arm.is_cavalry) add_modifier(score, "heavy cavalry", attacker.arm.cavalry_bonus);
  return score;
}

}  // namespace

Scores scores_of(const Combat& combat, const HouseRules& house) {
  Scores scores;
  for (const Fighter& attacker : combat.attackers) {
    scores.attackers.push_back(attacker_score(attacker, combat.defender, house));
    scores.defenders.push_back(defender_score(combat, attacker, house));
  }
  return scores;
}

}  // namespace garrison::brigade
