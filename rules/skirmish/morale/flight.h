#pragma once

#include <optional>
#include <string_view>

#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S20: the rout of a part in the open.
namespace garrison::skirmish {

// S20: how many dice a flight or a pursuit takes.
int flight_dice(const pb::Profile& profile, const HouseRules& house);
pb::Roll throw_for_flight(SkirmishResolution& resolution, const pb::Part& part,
                          std::string_view purpose);
// The part as a run of that length would leave it; nothing if it would be lost.
std::optional<pb::Part> end_of_flight(const SkirmishPosition& position, pb::Part part, int bearing,
                                      Length run);
// Runs the part on that bearing, and loses it if that takes it off the table. Returns the roll.
Length flee(SkirmishResolution& resolution, PartId id, int bearing);
// The bearing straight away from the nearest enemy or, with none to be seen, toward home.
int way_from_enemy(const SkirmishPosition& position, const pb::Part& part);

}  // namespace garrison::skirmish
