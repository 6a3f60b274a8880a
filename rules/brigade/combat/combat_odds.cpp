#include "rules/brigade/combat/combat_odds.h"

#include "rules/brigade/combat/combat_roll.h"
#include "rules/brigade/combat/combat_scores.h"
#include "rules/table/dice/odds.h"

namespace garrison::brigade {
namespace {

double& chance_of(pb::Fought::Result result, RoundOdds& odds) {
  if (result == pb::Fought::RESULT_ATTACKER_ROUTS) return odds.attacker_routs;
  if (result == pb::Fought::RESULT_ATTACKER_RETIRES) return odds.attacker_retires;
  if (result == pb::Fought::RESULT_DEFENDER_RETIRES) return odds.defender_retires;
  if (result == pb::Fought::RESULT_DEFENDER_ROUTS) return odds.defender_routs;
  return odds.draw;
}

}  // namespace

CombatOdds odds_of(const Combat& combat, const HouseRules& house) {
  const Scores scores = scores_of(combat, house);
  CombatOdds odds;
  odds.rounds.resize(combat.attackers.size());
  for (EveryThrow dice; dice.next();) {
    const CombatResult result = roll_combat(combat, scores, house, dice);
    const double probability = dice.probability();
    for (std::size_t round = 0; round < result.rounds.size(); ++round) {
      chance_of(result.rounds[round].result, odds.rounds[round]) += probability;
    }
    (result.defender.fate == Fate::kStands ? odds.holds : odds.driven_out) += probability;
  }
  return odds;
}

}  // namespace garrison::brigade
