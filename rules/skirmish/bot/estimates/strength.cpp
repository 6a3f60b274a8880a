#include "rules/skirmish/bot/estimates/strength.h"

#include <algorithm>
#include <cmath>

#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/destruction/fire.h"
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
// What each further rank that can fight adds to a model's blows, and what causing fear does.
constexpr double kBlowsOfARank = 0.4;
constexpr double kBlowsOfFear = 0.3;

int attacks_of(const pb::Profile& profile) {
  return profile.attacks() + static_cast<int>(profile.hand_weapon().attacks());
}

double chance_of(int needed) {
  return needed == kNever ? 0 : std::max(kD6 + 1 - needed, 0) / double{kD6};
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
                         const HouseRules& house, Impetus impetus) {
  const pb::HandWeapon& weapon = striker.hand_weapon();
  const int strength = striker.strength() + weapon.strength() +
                       (impetus == Impetus::kCharging ? weapon.charge_strength() : 0);
  const int save = target.has_save_in_combat() ? target.save_in_combat() : target.save();
  return attacks_of(striker) *
         chance_of(to_hit_in_combat(striker.weapon_skill(), target.weapon_skill(), house)) *
         chance_of(to_wound(strength, target.toughness(), house)) *
         (1 - chance_of(to_save(save, strength, 0, house)));
}

// Numbers count twice in a combat, as blows and as bodies, so quality counts by its square root.
double strength_of(const pb::Profile& profile, const HouseRules& house) {
  // A floor that gives a strength even to a model that cannot hurt a man, or be hurt by one.
  constexpr double kLeastWounds = 0.02;
  static const pb::Profile man = must(named(stock_profiles(), "man"));
  const double blows = (wounds_in_a_round(profile, man, house) +
                        wounds_in_a_round(profile, man, house, Impetus::kCharging)) /
                       2;
  const double more =
      kBlowsOfARank * profile.hand_weapon().ranks() + (profile.fearsome() ? kBlowsOfFear : 0);
  const double dealt = std::max(blows * (1 + more), kLeastWounds);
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
  return std::min(models_of(part), house.batterers) * attacks_of(profile) *
         wounds_at(profile.strength() + profile.hand_weapon().strength()) * house.batter_damage;
}

std::optional<double> turns_to_burn(const SkirmishPosition& position, const pb::Part& part,
                                    const pb::Aim& structure) {
  const HouseRules& house = position.house;
  if (!position.profile(part).torches() || house.fire_damage <= 0) return std::nullopt;
  const double lit =
      chance_to_light(position, structure, std::min(models_of(part), house.batterers));
  if (lit <= 0) return std::nullopt;
  // It loses its first point in the turn in which it is lit.
  return 1 / lit - 1 + static_cast<double>(points_left(position, structure)) / house.fire_damage;
}

bool had_better_burn(const SkirmishPosition& position, const pb::Part& part,
                     const pb::Aim& structure) {
  const std::optional<double> turns = turns_to_burn(position, part, structure);
  return turns &&
         *turns * damage_in_a_turn(position, part, structure) < points_left(position, structure);
}

int points_left(const SkirmishPosition& position, const pb::Aim& structure) {
  const Victims damage = damage_to(position, structure);
  return damage.wounds_each - damage.harm;
}

}  // namespace garrison::skirmish::bot
