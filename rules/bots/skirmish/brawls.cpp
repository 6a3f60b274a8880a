#include "rules/bots/skirmish/brawls.h"

#include <algorithm>
#include <array>

#include "rules/bots/skirmish/inroads.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish::bot {
namespace {

// The dice move a round's margin by about this much.
constexpr std::array kLuck{-2, -1, 0, 0, 1, 2};
// Troops who break are often caught, but may rally.
constexpr double kLostByBreaking = 0.35;
// Of their exit points, what troops can expect to lose by being held up in a fight.
constexpr double kLostByDelay = 0.6;
// Troops already running count as lost, unless they rally.
constexpr double kChanceToRally = 0.8;
// Enemies who are fighting already have few blows to spare.
constexpr double kBlowsToSpare = 0.5;

double wounds_by(const Appraisal& now, const pb::Part& part, const pb::Part& target) {
  const int fighters =
      is_loose(part) ? std::min(models_of(part), now.house.loose_fighters) : front_rank(part);
  return std::min<double>(
      fighters * wounds_in_a_round(now.profile(part), now.profile(target), now.house),
      models_of(target) * now.profile(target).wounds());
}

int bonus_of(const Appraisal& now, const pb::Part& part, const pb::Part& enemy) {
  const int ranks = std::min(models_of(part) / front_rank(part) - 1, now.house.most_rank_bonus);
  return ranks + (part.models() > enemy.models() ? now.house.outnumber_bonus : 0);
}

// Near its middle, each pip on two dice is about one chance in seven.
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

Worth cost_to(const Appraisal& now, const pb::Part& part, double wounds, double beaten_by) {
  const pb::Profile& profile = now.profile(part);
  const double slain = wounds / profile.wounds();
  const double fled = (part.models() - slain) * chance_to_break(profile, beaten_by);
  const Worth delay = can_reach_exit(now, part) && !is_in_contact(part)
                          ? now.exit_worth_of(unit_of(part)) * part.models() * kLostByDelay
                          : 0;
  return now.price_of(unit_of(part)) * (slain + fled * kLostByBreaking) + delay;
}

}  // namespace

Worth worth_of_charging(const Appraisal& now, const pb::Part& part, const pb::Part& enemy) {
  if (is_fleeing(enemy)) return now.price_of(unit_of(enemy)) * enemy.models() * kChanceToRally;
  const double dealt = wounds_by(now, part, enemy);
  // The chargers strike first, and the slain do not strike back.
  const double survivors = 1 - dealt / (models_of(enemy) * now.profile(enemy).wounds());
  const double taken =
      wounds_by(now, enemy, part) * survivors * (is_in_contact(enemy) ? kBlowsToSpare : 1);
  const double margin = dealt + bonus_of(now, part, enemy) - taken - bonus_of(now, enemy, part);
  return cost_to(now, enemy, dealt, margin) - now.caution() * cost_to(now, part, taken, -margin);
}

}  // namespace garrison::skirmish::bot
