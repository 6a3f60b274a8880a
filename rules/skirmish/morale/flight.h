#pragma once

#include <optional>
#include <string_view>

#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/table/movement/forced_moves.h"

// S20: the rout of a part in the open.
namespace garrison::skirmish {

// S20: how many dice a flight or a pursuit takes.
int flight_dice(const pb::Profile& profile, const HouseRules& house);
pb::Roll throw_for_flight(SkirmishResolution& resolution, const pb::Part& part,
                          std::string_view purpose);
struct Flight {
  Length roll;
  ForcedMove move;
  // None if the part runs off the table, or has nowhere to stand, and so is lost.
  std::optional<SetDown> end;
};

// Where a roll would take the part.
Flight flight_of(const SkirmishPosition& position, pb::Part part, int bearing, Length roll);
// Rolls, and runs the part on that bearing.
Flight flee(SkirmishResolution& resolution, PartId id, int bearing);
// The bearing straight away from the nearest enemy or, with none to be seen, toward home.
int way_from_enemy(const SkirmishPosition& position, const pb::Part& part);

}  // namespace garrison::skirmish
