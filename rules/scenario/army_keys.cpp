#include "rules/scenario/army_keys.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "base/names.h"
#include "base/text.h"
#include "proto/limits.h"
#include "rules/scenario/fit_checks.h"
#include "rules/scenario/timetable_keys.h"
#include "rules/table/state/layout.h"

namespace garrison {
namespace {

// In the order of their enum, which counts from 1.
constexpr std::array<std::string_view, 4> kEdgeWords{"north", "east", "south", "west"};

// S26: whether the rampart ends where it began, and the sections include all of its own.
bool is_compound_among(const pb::Rampart& rampart, const std::vector<std::uint32_t>& sections) {
  return from_message(*rampart.path().begin()) == from_message(*rampart.path().rbegin()) &&
         std::ranges::includes(sections, rampart.sections());
}

}  // namespace

// What is known of the army that is being read.
struct ArmyReader::Roster {
  Side side;
  TimetableReader timetable;
  NameIndex command_names{"command of this army"};
  // Their ids, by their folded names.
  std::map<std::string, std::uint32_t> commands;
  LookAlikes similar_commands;
  bool all_commands_named = true;
};

// `holder` is an army or a command. A key that is given replaces what it has.
template <typename Holder>
void ArmyReader::read_deployment_places(Fields& fields, Side side, Holder& holder) {
  if (fields.has("zone")) holder.clear_zones();
  fields.each("zone", "zone", limits::kZonesPerSide, [&](Fields& zone) {
    const Rect area = zone.area();
    *holder.add_zones() = to_message(area);
    check_zone(zone, scenario_, side, area);
  });
  if (!fields.gives("sections")) return;
  const std::vector<std::uint32_t> sections = names_.read_deployment_sections(fields, scenario_);
  holder.mutable_sections()->Assign(sections.begin(), sections.end());
  check_deployment_sections(fields, scenario_, side, sections);
  holder.clear_compounds();
  for (const pb::Rampart& rampart : scenario_.ramparts()) {
    if (is_compound_among(rampart, sections)) holder.add_compounds(rampart.id());
  }
}

void ArmyReader::read(Fields& fields, Side side) {
  pb::Army& army = edit_army(scenario_, side);
  army.set_name(fields.name("name", side == kRed ? "Red" : "Blue"));
  similar_sides_.add(fields, "name", army.name());
  army.set_briefing(fields.prose("briefing"));
  army.set_home(static_cast<pb::Edge>(fields.choice("home", kEdgeWords) + 1));
  read_deployment_places(fields, side, army);
  fields.each("exit", "exit", 1, [&](Fields& exit) {
    lines_.exits[side] = exit.line();
    const Rect area = exit.area();
    check_on_table(exit, scenario_, area);
    *army.mutable_exit()->mutable_area() = to_message(area);
    army.mutable_exit()->set_points(exit.number("points", 0, limits::kPoints));
  });
  rule_set_reader_.read_army(fields, side, scenario_);

  Roster roster{side, {scenario_, side, names_.sections(), table_size_is_known_}};
  if (!fields.each("commands", "command", limits::kCommandsPerSide,
                   [&](Fields& each) { read_command(each, army, roster); }))
    roster.all_commands_named = false;

  constexpr std::string_view kNoUnits = "the roster has no units";
  const int units_before = scenario_.units_size();
  fields.require("units", kNoUnits);
  fields.each("units", "unit", limits::kUnitsPerSide,
              [&](Fields& unit) { read_unit(unit, roster); });
  if (scenario_.units_size() == units_before) fields.complain("units", kNoUnits);
  if (auto timetable = std::move(roster.timetable).finish())
    *army.mutable_timetable() = *std::move(timetable);
}

void ArmyReader::read_command(Fields& fields, const pb::Army& army, Roster& roster) {
  pb::Command& command = *scenario_.add_commands();
  command.set_id(scenario_.commands_size());
  command.set_side(roster.side);
  command.set_name(fields.name("name"));
  if (fields.is_sound("name")) {
    fields.set_subject(fmt::format("command \"{}\"", command.name()));
    roster.command_names.add(command.name());
    roster.similar_commands.add(fields, "name", command.name());
    if (!roster.commands.emplace(folded(command.name()), command.id()).second)
      fields.complain("name", "another command of this army has this name");
  } else {
    roster.all_commands_named = false;
  }
  *command.mutable_zones() = army.zones();
  *command.mutable_sections() = army.sections();
  *command.mutable_compounds() = army.compounds();
  read_deployment_places(fields, roster.side, command);
  roster.timetable.read_command(fields, command);
  rule_set_reader_.read_command(fields, command);
}

std::uint32_t ArmyReader::read_command_of_unit(Fields& fields, const Roster& roster) {
  const std::string name = fields.name("command", "");
  if (name.empty()) return 0;
  const Result<std::string> found = roster.command_names.find(name);
  if (found) return roster.commands.at(folded(*found));
  if (roster.all_commands_named) fields.complain("command", found.error().text());
  return 0;
}

void ArmyReader::read_unit(Fields& fields, Roster& roster) {
  pb::Unit& unit = *scenario_.add_units();
  unit.set_id(scenario_.units_size());
  lines_.units.push_back(fields.line());
  unit.set_side(roster.side);
  unit.set_name(names_.read_unique(fields, "unit"));
  unit.set_points(fields.number("points", 0, limits::kPoints, 1));
  unit.set_command(read_command_of_unit(fields, roster));
  roster.timetable.read_unit(fields, unit);
  rule_set_reader_.read_unit(fields, unit, scenario_);
}

}  // namespace garrison
