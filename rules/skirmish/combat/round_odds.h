#pragma once

#include <map>
#include <vector>

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/combat/combatants.h"
#include "rules/skirmish/combat/striking_sequence.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_position.h"

// The exact chances of a round of combat.
namespace garrison::skirmish {

// One way in which a round can leave its fighters.
struct Ending {
  Melee melee;
  double chance = 0;
};

// Every way in which a round can leave its fighters. Empty if there are too many ways to go through
// while a player waits.
std::vector<Ending> endings_of(const Melee& melee, const HouseRules& house);
// The chance of each number by which the wounds that red causes in a round exceed blue's. Fights
// that do not touch are worked out apart, so only one very large fight leaves this empty.
std::map<int, double> leads_of(const Melee& melee, const HouseRules& house);
// Adds to a preview the chances of the round, if there is a round and they can be had quickly.
void add_round_odds(const SkirmishPosition& position, const Combat& combat, pb::Preview& preview);

}  // namespace garrison::skirmish
