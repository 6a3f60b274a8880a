#pragma once

#include "garrison/v1/skirmish.pb.h"
#include "rules/skirmish/state/house_rules.h"

// The questions that `garrison odds` answers. The answers are exact, and come from the code that
// resolves orders.
namespace garrison::skirmish {

struct ShotQuestion {
  int ballistic_skill = 3;
  // The sum of the modifiers to hit: -3 for a model seen at a window.
  int modifier = 0;
  int strength = 3;
  int toughness = 3;
  // The score that saves, or 0 for no armour.
  int save = 0;
};

// S10, S11: the chance that one shot causes a wound that is not saved.
double shot_odds(const ShotQuestion& shot, const HouseRules& house);

struct DoorQuestion {
  // The fighters' profiles, such as `named(stock_profiles(), "man")`.
  pb::Profile attacker;
  pb::Profile defender;
  // How many models each side has at the opening; any too far back do not fight.
  int attackers = 2;
  int guards = 2;
  // Whether this is the round of the charge, in which the attackers strike first.
  bool charging = true;
  // Whether the attackers have already won a round, and so hit normally.
  bool won = false;
};

struct RoundOdds {
  double attacker_wins = 0;
  double draw = 0;
  double defender_wins = 0;
};

// S16, S18, S19: the chances of one round across a guarded opening.
RoundOdds door_odds(const DoorQuestion& door, const HouseRules& house);

struct LadderOdds {
  RoundOdds round;
  // The guard wins the round, and then throws the ladder down.
  double thrown_down = 0;
};

// S28: the chances of one round at the head of a ladder.
LadderOdds ladder_odds(const DoorQuestion& ladder, const HouseRules& house);

struct FireQuestion {
  pb::Structure structure;
  // The torches or flaming hits, and the parties who then fight the fire.
  int tries = 2;
  int parties = 1;
};

// Each is the chance of that roll by itself.
struct FireOdds {
  double lit = 0;
  double put_out = 0;
  double spreads = 0;
};

// S29: the chances of lighting a fire, of putting it out and of its spreading.
FireOdds fire_odds(const FireQuestion& fire, const HouseRules& house);

struct BatterQuestion {
  // One of `stock_structures`, or a structure like them.
  pb::Structure structure;
  int strength = 3;
  // The sides of the die that gives a wound's damage: 6, 3, or 1 for a single point.
  int damage_die = 1;
  int hits = 1;
};

// S22: the chance that so many hits destroy a whole structure.
double batter_odds(const BatterQuestion& batter, const HouseRules& house);

}  // namespace garrison::skirmish
