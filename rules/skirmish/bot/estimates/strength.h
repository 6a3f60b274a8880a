#pragma once

#include <optional>

#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_position.h"

// Rules of thumb for fighting strength. They need only rank one course above another, and must be
// cheap enough to try on every part and every section before each order.
namespace garrison::skirmish::bot {

// A value in victory points: ours less the enemy's.
using Worth = double;

// Some troops, perhaps only guessed at, and so perhaps a fraction of a model.
struct Force {
  double models = 0;
  // The troops' fighting strength, in unarmoured men.
  double strength = 0;

  Force& operator+=(const Force& other) {
    return *this = {models + other.models, strength + other.strength};
  }
  friend Force operator+(Force a, const Force& b) { return a += b; }
  friend Force operator*(const Force& force, double share) {
    return {force.models * share, force.strength * share};
  }
};

inline double mean_of_die(int sides) {
  return (sides + 1) / 2.0;
}

enum class Impetus { kStanding, kCharging };

// The wounds that one model can expect to cause in a round, hitting as usual.
double wounds_in_a_round(const pb::Profile& striker, const pb::Profile& target,
                         const HouseRules& house, Impetus impetus = Impetus::kStanding);
// How many unarmoured men one model is a match for.
double strength_of(const pb::Profile& profile, const HouseRules& house);

struct AssaultEstimate {
  Force attackers;
  Force garrison;
  // The doors and windows that the garrison must guard; 0 once they are lost.
  int openings = 0;
  int rounds = 0;
};

// S16: the chance that the attackers find an opening unguarded, or win a round in time to use it.
double chance_to_get_in(const AssaultEstimate& assault, const HouseRules& house);
// The chance that the attackers both get in and clear the house.
double chance_of_success(const AssaultEstimate& assault, const HouseRules& house);

// The Damage points that a part can expect to take off a structure in each of its turns, by
// shooting or by battering.
double damage_in_a_turn(const SkirmishPosition& position, const pb::Part& part,
                        const pb::Aim& structure);
// S29: the turns that a part can expect to need to light a structure and see it burn down; nothing
// if it cannot.
std::optional<double> turns_to_burn(const SkirmishPosition& position, const pb::Part& part,
                                    const pb::Aim& structure);
// Whether the part's torches would be quicker than its blows.
bool had_better_burn(const SkirmishPosition& position, const pb::Part& part,
                     const pb::Aim& structure);
int points_left(const SkirmishPosition& position, const pb::Aim& structure);

}  // namespace garrison::skirmish::bot
