#include "rules/table/state/timetable.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/table/geometry/geometry_text.h"

namespace garrison {

const pb::Reinforcement* reinforcement_of(const Pieces& pieces, const pb::Unit& unit) {
  for (const pb::Reinforcement& each : timetable_of(pieces, unit.side()).reinforcements()) {
    if (std::ranges::count(each.to_come(), unit.id()) > 0) return &each;
  }
  return nullptr;
}

bool has_troops_to_come(const Pieces& pieces, Side side) {
  return std::ranges::any_of(timetable_of(pieces, side).reinforcements(),
                             [](const pb::Reinforcement& each) { return !each.to_come().empty(); });
}

std::vector<UnitId> units_due(const Pieces& pieces, Side side) {
  std::vector<UnitId> due;
  for (const pb::Reinforcement& each : timetable_of(pieces, side).reinforcements()) {
    if (each.due_since() == 0) continue;
    for (const std::uint32_t unit : each.to_come()) due.push_back(UnitId{unit});
  }
  return due;
}

bool is_to_be_deployed(const Pieces& pieces, const pb::Unit& unit) {
  return reinforcement_of(pieces, unit) == nullptr &&
         std::ranges::count(timetable_of(pieces, unit.side()).set_ups(), unit.id(),
                            &pb::SetUp::unit) == 0;
}

std::string when_and_where(const pb::Reinforcement& reinforcement) {
  const std::string when =
      reinforcement.needs() > 0
          ? fmt::format("from turn {} on a {} or more", reinforcement.turn(), reinforcement.needs())
          : fmt::format("in turn {}", reinforcement.turn());
  return fmt::format("{}, from the {}", when, compass_point(bearing_of(reinforcement.edge())));
}

}  // namespace garrison
