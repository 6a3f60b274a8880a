#pragma once

#include <optional>
#include <span>

#include "rules/brigade/morale/rout_spreading.h"

// B19: a battery fires on cavalry that charges it.
namespace garrison::brigade {

// The attacker that the defender will fire on, if it will.
std::optional<PartId> charger_fired_on(const Position& position, const HouseRules& house,
                                       const pb::Part& defender,
                                       std::span<const pb::Attack> attacks);

// The chance that the chargers are stopped, if they come to stand as `chargers` has them.
double chance_of_being_stopped(const Position& position, const HouseRules& house,
                               const pb::Part& battery, const pb::Part& chargers);

// Fires, and has the chargers test if they are hit. Returns whether they are stopped.
bool fire_on_chargers(Resolution& resolution, const HouseRules& house, RoutChain& routs,
                      PartId battery, PartId chargers);

}  // namespace garrison::brigade
