#include "rules/brigade/combat.h"

#include <algorithm>
#include <cstdlib>

#include "rules/table/odds.h"

namespace garrison::brigade {
namespace {

// B10: what a total does to the side that rolled it, and to the other.
std::pair<Harm, Harm> harm_of(int total, const HouseRules& house) {
  const Harm routs{house.rout_casualties, Fate::kRouts};
  const Harm retires{house.retire_casualties, Fate::kRetires};
  const Harm wins{house.winner_casualties, Fate::kStands};
  const Harm draws{house.draw_casualties, Fate::kStands};
  if (total <= house.roller_routs_up_to) return {routs, wins};
  if (total <= house.roller_retires_up_to) return {retires, wins};
  if (total >= house.other_routs_from) return {wins, routs};
  if (total >= house.other_retires_from) return {wins, retires};
  return {draws, draws};
}

pb::Fought::Result result_of(const Round& round) {
  if (round.attacker.fate == Fate::kRouts) return pb::Fought::RESULT_ATTACKER_ROUTS;
  if (round.attacker.fate == Fate::kRetires) return pb::Fought::RESULT_ATTACKER_RETIRES;
  if (round.defender.fate == Fate::kRouts) return pb::Fought::RESULT_DEFENDER_ROUTS;
  if (round.defender.fate == Fate::kRetires) return pb::Fought::RESULT_DEFENDER_RETIRES;
  return pb::Fought::RESULT_DRAW;
}

// B10: the higher score rolls, or the attacker on equal scores, and adds the difference.
Round fight_round(int attacker, int defender, const HouseRules& house, Dice& dice) {
  Round round;
  round.attacker_rolled = attacker >= defender;
  for (int& die : round.dice) die = dice.roll(kD6, kPublic);
  round.difference = std::abs(attacker - defender);
  round.total = round.dice[0] + round.dice[1] + round.difference;
  const auto [roller, other] = harm_of(round.total, house);
  round.attacker = round.attacker_rolled ? roller : other;
  round.defender = round.attacker_rolled ? other : roller;
  round.result = result_of(round);
  return round;
}

// B1: infantry routs at its limit of casualties, whatever the roll said.
void break_if_spent(const Fighter& fighter, const HouseRules& house, Harm& harm) {
  if (fighter.casualties + harm.casualties >= house.infantry_casualty_limit)
    harm.fate = Fate::kRouts;
}

// B8.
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

// B11: every round is rolled, casualties add up and the worst result stands.
CombatResult fight(const Combat& combat, const Scores& scores, const HouseRules& house,
                   Dice& dice) {
  CombatResult result;
  for (std::size_t index = 0; index < combat.attackers.size(); ++index) {
    Round round =
        fight_round(scores.attackers[index].total(), scores.defender.total(), house, dice);
    break_if_spent(combat.attackers[index], house, round.attacker);
    result.defender.casualties += round.defender.casualties;
    result.defender.fate = std::max(result.defender.fate, round.defender.fate);
    result.rounds.push_back(round);
  }
  break_if_spent(combat.defender, house, result.defender);
  return result;
}

}  // namespace garrison::brigade
