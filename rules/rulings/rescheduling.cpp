#include "rules/rulings/rescheduling.h"

#include <fmt/core.h>

#include <algorithm>

#include "proto/limits.h"
#include "rules/table/state/timetable.h"

namespace garrison::rulings {

Result<std::string> reschedule(Resolution& resolution, const pb::Ruling::Reschedule& ruling) {
  const pb::Unit& unit = resolution.layout().unit(UnitId{ruling.unit()});
  if (reinforcement_of(resolution, unit) == nullptr) {
    return refuse("T17", "{} is not waiting to march on", unit.name());
  }
  const pb::Status& status = resolution.status();
  const std::uint32_t earliest = std::max(status.turn(), 1U);
  if (ruling.turn() < earliest || ruling.turn() > limits::kTurns) {
    return refuse("T17", "the turn must be from {} to {}", earliest, limits::kTurns);
  }
  const bool go_has_begun =
      status.side() == unit.side() || resolution.layout().scenario().first() == unit.side();
  const bool at_once = ruling.turn() == status.turn() && go_has_begun;
  auto& all = *resolution.edit<pb::Timetable>(unit.side()).mutable_reinforcements();
  pb::Reinforcement& theirs = *std::ranges::find_if(all, [&](const pb::Reinforcement& each) {
    return std::ranges::count(each.to_come(), unit.id()) > 0;
  });
  theirs.set_turn(ruling.turn());
  theirs.clear_needs();
  theirs.set_due_since(at_once ? status.turn() : 0);
  return fmt::format("has {} arrive in turn {}", theirs.name(), ruling.turn());
}

}  // namespace garrison::rulings
