#include "rules/skirmish/bot/charge_value.h"

#include <algorithm>
#include <array>

#include "rules/skirmish/bot/strength.h"
#include "rules/skirmish/bot/travel_times.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/parts.h"

namespace garrison::skirmish::bot {
namespace {

// The dice move a round's margin by about this much.
constexpr std::array kLuck{-2, -1, 0, 0, 1, 2};
// The share of broken troops that is lost: they are often caught, but may rally.
constexpr double kLostByBreaking = 0.35;
// The share of their exit points that troops can expect to lose by being held up in a fight.
constexpr double kLostByDelay = 0.6;
// What it is worth to catch fleeing troops, as a share of their price: they count as lost anyway,
// unless they rally.
constexpr double kChanceToRally = 0.8;
// The share of their blows that enemies who are fighting already can turn on chargers.
constexpr double kBlowsToSpare = 0.5;

double wounds_by(const Appraisal& appraisal, const pb::Part& part, const pb::Part& target) {
  const int fighters =
      is_loose(part) ? std::min(models_of(part), appraisal.house.loose_fighters) : front_rank(part);
  return std::min<double>(fighters * wounds_in_a_round(appraisal.profile(part),
                                                       appraisal.profile(target), appraisal.house),
                          models_of(target) * appraisal.profile(target).wounds());
}

int bonus_of(const Appraisal& appraisal, const pb::Part& part, const pb::Part& enemy) {
  const int ranks =
      std::min(models_of(part) / front_rank(part) - 1, appraisal.house.most_rank_bonus);
  return ranks + (part.models() > enemy.models() ? appraisal.house.outnumber_bonus : 0);
}

// A straight-line estimate: near the mean of two dice, each pip is about one chance in seven.
double chance_to_break(const pb::Profile& profile, double beaten_by) {
  constexpr double kMeanOfTwoDice = 7;
  constexpr double kEachPip = 0.14;
  double chance = 0;
  for (const int luck : kLuck) {
    const double margin = beaten_by + luck;
    const double over = kMeanOfTwoDice + margin - profile.leadership() - 0.5;
    chance += std::clamp(margin, 0.0, 1.0) * std::clamp(0.5 + over * kEachPip, 0.0, 1.0);
  }
  return chance / kLuck.size();
}

Worth cost_to(const Appraisal& appraisal, const pb::Part& part, double wounds, double beaten_by) {
  const pb::Profile& profile = appraisal.profile(part);
  const double slain = wounds / profile.wounds();
  const double fled = (part.models() - slain) * chance_to_break(profile, beaten_by);
  const Worth delay = can_reach_exit(appraisal, part) && !is_in_contact(part)
                          ? appraisal.exit_worth_of(unit_of(part)) * part.models() * kLostByDelay
                          : 0;
  return appraisal.price_of(unit_of(part)) * (slain + fled * kLostByBreaking) + delay;
}

}  // namespace

Worth worth_of_charging(const Appraisal& appraisal, const pb::Part& part, const pb::Part& enemy) {
  if (is_fleeing(enemy)) {
    return appraisal.price_of(unit_of(enemy)) * enemy.models() * kChanceToRally;
  }
  const double dealt = wounds_by(appraisal, part, enemy);
  // The chargers strike first, and the slain do not strike back.
  const double survivors = 1 - dealt / (models_of(enemy) * appraisal.profile(enemy).wounds());
  const double taken =
      wounds_by(appraisal, enemy, part) * survivors * (is_in_contact(enemy) ? kBlowsToSpare : 1);
  const double margin =
      dealt + bonus_of(appraisal, part, enemy) - taken - bonus_of(appraisal, enemy, part);
  return cost_to(appraisal, enemy, dealt, margin) -
         appraisal.caution() * cost_to(appraisal, part, taken, -margin);
}

}  // namespace garrison::skirmish::bot
