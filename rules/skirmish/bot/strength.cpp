#include "rules/skirmish/bot/strength.h"

#include <algorithm>
#include <cmath>

#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/scenario/stock_catalogue.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/dice/dice.h"

namespace garrison::skirmish::bot {
namespace {

// The chance of winning a door in one round between equals: attackers on 6s seldom do.
constexpr double kDoorWonInARound = 0.07;
constexpr double kDoorWonAtBest = 0.75;
// The rounds after which attackers have usually lost their nerve.
constexpr int kLongestAssault = 5;
// Even against no resistance, it takes about this many rounds to clear a room.
constexpr double kRoundsToClear = 0.5;

double chance_of(int needed) {
  return needed == kNever ? 0 : std::max(kD6 + 1 - needed, 0) / double{kD6};
}

double mean_of_die(int sides) {
  return (sides + 1) / 2.0;
}

}  // namespace

double chance_to_get_in(const AssaultEstimate& assault, const HouseRules& house) {
  const Force& garrison = assault.garrison;
  if (assault.attackers.models <= 0 || assault.rounds <= 0) return 0;
  if (assault.openings == 0 || garrison.models <= 0) return 1;
  const double fronts = std::min<double>(assault.openings, assault.attackers.models);
  const double unguarded = std::clamp(fronts - garrison.models, 0.0, 1.0);
  const double quality = (assault.attackers.strength / assault.attackers.models) /
                         (garrison.strength / garrison.models);
  const double stretch = std::max(1.0, fronts * house.fighters_per_opening / garrison.models);
  const double each_round = std::min(kDoorWonInARound * quality * stretch, kDoorWonAtBest);
  double kept_out = 1 - unguarded;
  for (int round = 1; round < std::min(assault.rounds, kLongestAssault); ++round) {
    kept_out *= 1 - each_round;
  }
  return 1 - kept_out;
}

double wounds_in_a_round(const pb::Profile& striker, const pb::Profile& target,
                         const HouseRules& house) {
  return striker.attacks() *
         chance_of(to_hit_in_combat(striker.weapon_skill(), target.weapon_skill(), house)) *
         chance_of(to_wound(striker.strength(), target.toughness(), house)) *
         (1 - chance_of(to_save(target.save(), striker.strength(), 0, house)));
}

// Numbers count twice in a combat, as blows and as bodies, so quality counts by its square root.
double strength_of(const pb::Profile& profile, const HouseRules& house) {
  // A floor that gives a strength even to a model that cannot hurt a man, or be hurt by one.
  constexpr double kLeastWounds = 0.02;
  static const pb::Profile man = must(named(stock_profiles(), "man"));
  const double dealt = std::max(wounds_in_a_round(profile, man, house), kLeastWounds);
  const double taken = std::max(wounds_in_a_round(man, profile, house), kLeastWounds);
  return std::sqrt(profile.wounds() * dealt / taken);
}

double chance_of_success(const AssaultEstimate& assault, const HouseRules& house) {
  if (assault.attackers.models <= 0 || assault.rounds <= 0) return 0;
  if (assault.garrison.models <= 0) return 1;
  const double ours = assault.attackers.strength * assault.attackers.strength;
  const double theirs = assault.garrison.strength * assault.garrison.strength;
  const double in_time = assault.rounds / (assault.rounds + kRoundsToClear);
  return chance_to_get_in(assault, house) * in_time * ours / (ours + theirs);
}

double damage_in_a_turn(const SkirmishPosition& position, const pb::Part& part,
                        const pb::Aim& structure) {
  const HouseRules& house = position.house;
  const pb::Profile& profile = position.profile(part);
  const auto wounds_at = [&](int strength) {
    return chance_of(to_wound(strength, structure_of(position, structure).toughness(), house));
  };
  if (has_machine(part)) {
    const pb::Machine& machine = profile.weapon().machine();
    const int to_hit = machine.hits_structures_on() != 0
                           ? machine.hits_structures_on()
                           : to_hit_with_missile(profile.ballistic_skill(), 0, house);
    const double fires = machine.misfires() ? chance_of(house.misfires_up_to + 1) : 1;
    return fires * chance_of(to_hit) * wounds_at(profile.weapon().strength()) *
           mean_of_die(machine.damage_die());
  }
  if (structure.has_walls() && profile.size() == pb::SIZE_MAN) return 0;
  if (structure.has_barrier() && part.skirmish().ram() &&
      models_of(part) >= house.ram_least_carriers) {
    return wounds_at(std::min(models_of(part), house.ram_most_strength)) *
           mean_of_die(house.ram_damage_die);
  }
  return std::min(models_of(part), house.batterers) * profile.attacks() *
         wounds_at(profile.strength()) * house.batter_damage;
}

}  // namespace garrison::skirmish::bot
