#pragma once

#include <string>
#include <vector>

#include "rules/table/state/position.h"

// T16, T17: the units that a side does not deploy. A view answers only for the sides whose
// timetables it holds (H9).
namespace garrison {

inline const pb::Timetable& timetable_of(const Pieces& pieces, Side side) {
  return pieces.get_or_blank<pb::Timetable>(side);
}

// The reinforcement that the unit is to come with; null unless it is still off the table.
const pb::Reinforcement* reinforcement_of(const Pieces& pieces, const pb::Unit& unit);
bool has_troops_to_come(const Pieces& pieces, Side side);
// The units that may march on now, in the timetable's order.
std::vector<UnitId> units_due(const Pieces& pieces, Side side);

// Whether the unit is neither set up nor to come, and so is its player's to deploy.
bool is_to_be_deployed(const Pieces& pieces, const pb::Unit& unit);

// "in turn 4, from the east", "from turn 4 on a 3 or more, from the east".
std::string when_and_where(const pb::Reinforcement& reinforcement);

}  // namespace garrison
