#include "rules/scenario/timetable_keys.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "rules/scenario/fit_checks.h"
#include "rules/table/dice/dice.h"
#include "rules/table/geometry/edge_line.h"
#include "rules/table/state/layout.h"

namespace garrison {
namespace {

// How much of an edge a rectangle lies along; none if it does not touch it.
std::optional<Length> length_along(const EdgeLine& edge, const Shape& entry) {
  std::optional<Stretch> touched;
  for (const Point corner : entry.corners()) {
    const Length along = edge.along(corner);
    if (distance(corner, edge.at(along, {})) > kTouching) continue;
    touched = touched ? Stretch{std::min(touched->from, along), std::max(touched->to, along)}
                      : Stretch{along, along};
  }
  return touched ? std::optional(touched->length()) : std::nullopt;
}

}  // namespace

TimetableReader::TimetableReader(const pb::Scenario& scenario, Side side, const NameIndex* sections,
                                 bool table_size_is_known)
    : scenario_(scenario), sections_(sections), table_size_is_known_(table_size_is_known) {
  timetable_.set_side(side);
  from_home_.set_edge(army_in(scenario, side).home());
  const EdgeLine home({scenario.width(), scenario.depth()}, from_home_.edge());
  *from_home_.mutable_entry() = to_message(home.strip(home.whole(), inches(1)));
}

void TimetableReader::read_command(Fields& fields, const pb::Command& command) {
  pb::Reinforcement& arrival = commands_[command.id()] = read_arrival(fields, from_home_);
  arrival.set_name(command.name());
}

void TimetableReader::read_unit(Fields& fields, const pb::Unit& unit) {
  const auto command = commands_.find(unit.command());
  pb::Reinforcement own =
      read_arrival(fields, command != commands_.end() ? command->second : from_home_);
  const bool in_the_open = fields.gives("at");
  const bool inside = fields.gives("in");
  if (fields.gives("facing") && !in_the_open) fields.complain("facing", "`facing` needs `at`");
  if (fields.has("entry") && !fields.has("arrives"))
    fields.complain("entry", "a unit's `entry` needs its own `arrives`");

  if (in_the_open + inside + fields.has("arrives") > 1) {
    fields.complain(inside ? "in" : "at", "a unit may have only one of `at`, `in` and `arrives`");
  } else if (in_the_open || inside) {
    read_set_up(fields, unit);
  } else if (own.turn() != 0) {
    own.set_name(unit.name());
    own.add_units(unit.id());
    *timetable_.add_reinforcements() = std::move(own);
  } else if (command != commands_.end() && command->second.turn() != 0) {
    command->second.add_units(unit.id());
  }
}

std::optional<pb::Timetable> TimetableReader::finish() && {
  auto& all = *timetable_.mutable_reinforcements();
  for (auto& [id, arrival] : commands_) {
    if (!arrival.units().empty()) *all.Add() = std::move(arrival);
  }
  for (pb::Reinforcement& each : all) *each.mutable_to_come() = each.units();
  std::stable_sort(all.begin(), all.end(),
                   [](const pb::Reinforcement& a, const pb::Reinforcement& b) {
                     return std::pair(a.turn(), a.units(0)) < std::pair(b.turn(), b.units(0));
                   });
  if (all.empty() && timetable_.set_ups().empty()) return std::nullopt;
  return std::move(timetable_);
}

pb::Reinforcement TimetableReader::read_arrival(Fields& fields,
                                                const pb::Reinforcement& usual) const {
  pb::Reinforcement arrival;
  *arrival.mutable_entry() = usual.entry();
  arrival.set_edge(usual.edge());
  if (fields.gives("arrives")) {
    arrival.set_turn(
        fields.number("arrives", 1, static_cast<int>(scenario_.turns() + scenario_.extra_turns())));
  }
  const int needs = fields.number("arrives_on", 1, kD6, 1);
  if (needs > 1) arrival.set_needs(needs);
  if (fields.has("arrives_on") && !fields.has("arrives")) {
    fields.complain("arrives_on",
                    "`arrives_on` needs `arrives`, the turn in which the rolls begin");
  }
  fields.each("entry", "entry", 1, [&](Fields& entry) { read_entry(entry, arrival); });
  return arrival;
}

void TimetableReader::read_entry(Fields& fields, pb::Reinforcement& reinforcement) const {
  const Rect area = fields.area();
  check_on_table(fields, scenario_, area);
  *reinforcement.mutable_entry() = to_message(area);
  // In a corner it is the edge that more of the entry lies along, or else the home edge.
  const auto claim_of = [&](pb::Edge edge) {
    return std::pair(length_along({{scenario_.width(), scenario_.depth()}, edge}, area),
                     edge == from_home_.edge());
  };
  reinforcement.set_edge(std::ranges::max(kEdges, {}, claim_of));
  if (table_size_is_known_ && !claim_of(reinforcement.edge()).first)
    fields.complain("at", "T17: it touches no edge of the table");
}

void TimetableReader::read_set_up(Fields& fields, const pb::Unit& unit) {
  pb::SetUp& start = *timetable_.add_set_ups();
  start.set_unit(unit.id());
  if (fields.has("at")) {
    *start.mutable_at() = to_message(fields.point("at"));
    start.set_facing(fields.angle("facing", normal_angle(bearing_of(from_home_.edge()) + 180)));
    return;
  }
  const std::string name = fields.name("in");
  if (!fields.is_sound("in") || sections_ == nullptr) return;
  if (const Result<std::string> found = sections_->find(name)) {
    start.set_section(std::ranges::find(scenario_.sections(), *found, &pb::Section::name)->id());
  } else {
    fields.complain("in", found.error().text());
  }
}

}  // namespace garrison
