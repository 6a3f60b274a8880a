#include "rules/scenario/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/names.h"
#include "base/text.h"
#include "proto/limits.h"
#include "proto/protocol_version.h"
#include "rules/game/rule_set_reader.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/file/document.h"
#include "rules/scenario/file/look_alikes.h"
#include "rules/scenario/fit_checks.h"
#include "rules/scenario/house_rule_keys.h"
#include "rules/scenario/reach_warnings.h"
#include "rules/scenario/terrain_keys.h"
#include "rules/scenario/timetable_keys.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison {
namespace {

// Each list of words is in the order of its enum, which counts from 1.
constexpr std::array<std::string_view, 2> kSideWords{"red", "blue"};
constexpr std::array<std::string_view, 4> kEdgeWords{"north", "east", "south", "west"};

constexpr Length kSmallestTable = inches(12);
// More than this in one complaint would only bury the first.
constexpr std::size_t kMostUnknownNames = 8;

const RuleSetEntry& read_rule_set(Fields& file) {
  std::vector<std::string_view> names;
  for (const RuleSetEntry& entry : rule_sets()) names.push_back(entry.name);
  return rule_sets()[file.choice("rules", names)];
}

// `place` is a section or an objective.
template <typename Place>
void read_points(Fields& fields, Place& place) {
  if (fields.has_table("points")) {
    fields.each("points", "points", 1, [&](Fields& points) {
      place.set_red_points(points.number("red", 0, limits::kPoints, 0));
      place.set_blue_points(points.number("blue", 0, limits::kPoints, 0));
    });
  } else {
    place.set_red_points(fields.number("points", 0, limits::kPoints, 0));
    place.set_blue_points(place.red_points());
  }
}

// S26: whether the rampart ends where it began, and the sections include all of its own.
bool is_compound_among(const pb::Rampart& rampart, const std::vector<std::uint32_t>& sections) {
  return from_message(*rampart.path().begin()) == from_message(*rampart.path().rbegin()) &&
         std::ranges::includes(sections, rampart.sections());
}

// Whether it uses any of T10 to T18.
bool is_a_battle(const pb::Scenario& scenario) {
  const auto is_new = [](const pb::Terrain& terrain) {
    return terrain.height() > 0 || !terrain.path().empty() || !terrain.outline().empty();
  };
  return std::ranges::any_of(scenario.terrain(), is_new) || !scenario.objectives().empty() ||
         !scenario.commands().empty() || scenario.red().has_timetable() ||
         scenario.blue().has_timetable() || scenario.extra_turns() > 0 ||
         house_rules_of<TableRules>(scenario).outnumber_to_hold > 0;
}

// Reads the keys that all rule sets share, and lets the rule set read the rest of each TOML table.
class ScenarioReader {
 public:
  explicit ScenarioReader(const RuleSetEntry& rules)
      : rules_(rules), rule_set_reader_(rules.make_reader()) {}

  pb::Scenario read(Fields& file, std::span<const HouseRuleOverride> overrides,
                    Findings& findings) {
    read_heading(file);
    read_house_rules(file, rules_, overrides, scenario_, findings);
    rule_set_reader_->begin(file, scenario_);
    file.each("terrain", "terrain", limits::kTerrainPieces,
              [&](Fields& each) { read_terrain(each, scenario_); });
    if (!file.each("sections", "section", limits::kSections,
                   [&](Fields& each) { read_section(each); })) {
      all_sections_named_ = false;
    }
    const auto note = [&](Fields& fields, const pb::Section& section) {
      note_other_section(fields, section);
    };
    if (!rule_set_reader_->read_other_sections(file, scenario_, note)) all_sections_named_ = false;
    file.each("objectives", "objective", limits::kObjectives,
              [&](Fields& each) { read_objective(each); });
    for (const Side side : kSides) {
      const std::string_view key = name_of(role_of(side));
      file.require(key, fmt::format("there is no [{}] army", key));
      file.each(key, key, 1, [&](Fields& army) { read_army(army, side); });
    }
    check_compounds(file, scenario_, lines_.sections);
    if (is_a_battle(scenario_)) scenario_.set_least_protocol(kProtocolOfBattles);
    rule_set_reader_->finish(file, scenario_);
    file.complain_of_unread_keys();
    return std::move(scenario_);
  }

  [[nodiscard]] const ReachLines& lines() const { return lines_; }

 private:
  // What is known of the army that is being read.
  struct Roster {
    Side side;
    TimetableReader timetable;
    NameIndex command_names{"command of this army"};
    // Their ids, by their folded names.
    std::map<std::string, std::uint32_t> commands;
    LookAlikes similar_commands;
    bool all_commands_named = true;
  };

  void read_heading(Fields& file) {
    scenario_.set_rules(std::string(rules_.name));
    scenario_.set_title(file.name("title"));
    warn_if_invisible(file, "title", scenario_.title());
    scenario_.set_description(file.prose("description"));
    scenario_.set_turns(file.number("turns", 1, limits::kTurns));
    // With the turns unknown, troops may arrive in any.
    if (!file.is_sound("turns")) scenario_.set_turns(limits::kTurns);
    scenario_.set_extra_turns(file.number("extra_turns", 0, limits::kExtraTurns, 0));
    if (!file.is_sound("extra_turns")) scenario_.set_extra_turns(limits::kExtraTurns);
    scenario_.set_first(kSides.at(file.choice("first", kSideWords, 0)));

    Point size = file.point("table");
    const Length largest = inches(limits::kTableInches);
    if (Length{std::min(size.x, size.y)} < kSmallestTable ||
        Length{std::max(size.x, size.y)} > largest) {
      file.complain("table", fmt::format("each side of the table must be from {} to {}",
                                         to_text(kSmallestTable), to_text(largest)));
      size = {largest.hundredths, largest.hundredths};
    }
    table_size_is_known_ = file.is_sound("table");
    scenario_.set_width(size.x);
    scenario_.set_depth(size.y);
  }

  // Orders call sections and units by name, so no two may share one.
  std::string read_unique_name(Fields& fields, std::string_view what) {
    std::string name = fields.name("name");
    if (name.empty()) return name;
    fields.set_subject(fmt::format("{} \"{}\"", what, name));
    if (!names_.insert(folded(name)).second) {
      fields.complain("name", "another section or unit has this name");
    }
    similar_names_.add(fields, "name", name);
    return name;
  }

  void read_section(Fields& fields) {
    pb::Section& section = *scenario_.add_sections();
    section.set_id(scenario_.sections_size());
    lines_.sections.push_back(fields.line());
    section.set_name(read_unique_name(fields, "section"));
    section.set_building(fields.name("building", section.name()));
    note_names_of(fields, section);
    *section.mutable_shape() = to_message(fields.area());
    section.set_storeys(fields.number("storeys", 1, limits::kStoreys, 1));
    // With its storeys unknown, a section may have upper windows.
    if (!fields.is_sound("storeys")) section.set_storeys(limits::kStoreys);
    read_points(fields, section);
    check_last_section(fields, scenario_, misplaced_sections_);
    rule_set_reader_->read_section(fields, section, scenario_);
  }

  void note_other_section(Fields& fields, const pb::Section& section) {
    lines_.sections.push_back(fields.line());
    if (!names_.insert(folded(section.name())).second)
      fields.complain("name", fmt::format("another section is called \"{}\"", section.name()));
    sections_.add(section.name());
    places_.add(section.name());
    places_.add(section.building());
  }

  void read_objective(Fields& fields) {
    pb::Objective& objective = *scenario_.add_objectives();
    objective.set_id(scenario_.objectives_size());
    lines_.objectives.push_back(fields.line());
    objective.set_name(read_unique_name(fields, "objective"));
    const Rect area = fields.area();
    check_on_table(fields, scenario_, area);
    *objective.mutable_shape() = to_message(area);
    read_points(fields, objective);
  }

  void note_names_of(Fields& fields, const pb::Section& section) {
    if (!fields.is_sound("name") || !fields.is_sound("building")) all_sections_named_ = false;
    sections_.add(section.name());
    places_.add(section.name());
    places_.add(section.building());
    if (fields.has("building") && buildings_.insert(folded(section.building())).second) {
      similar_buildings_.add(fields, "building", section.building());
    }
  }

  // Reads the sections that an army or a command may deploy in. A building's name stands for all of
  // its sections.
  [[nodiscard]] std::vector<std::uint32_t> read_deployment_sections(Fields& fields) const {
    std::set<std::string> wanted;
    std::vector<std::string> unknown;
    for (const std::string& name : fields.names("sections")) {
      if (const Result<std::string> found = places_.find(name)) {
        wanted.insert(folded(*found));
      } else if (all_sections_named_ && unknown.size() < kMostUnknownNames) {
        unknown.push_back(found.error().text());
      }
    }
    if (!unknown.empty()) fields.complain("sections", fmt::to_string(fmt::join(unknown, "; ")));

    std::vector<std::uint32_t> ids;
    for (const pb::Section& section : scenario_.sections()) {
      const bool named =
          wanted.contains(folded(section.name())) || wanted.contains(folded(section.building()));
      if (named && !section.plain()) ids.push_back(section.id());
    }
    return ids;
  }

  // `holder` is an army or a command. A key that is given replaces what it has.
  template <typename Holder>
  void read_deployment_places(Fields& fields, Side side, Holder& holder) {
    if (fields.has("zone")) holder.clear_zones();
    fields.each("zone", "zone", limits::kZonesPerSide, [&](Fields& zone) {
      const Rect area = zone.area();
      *holder.add_zones() = to_message(area);
      check_zone(zone, scenario_, side, area);
    });
    if (!fields.gives("sections")) return;
    const std::vector<std::uint32_t> sections = read_deployment_sections(fields);
    holder.mutable_sections()->Assign(sections.begin(), sections.end());
    check_deployment_sections(fields, scenario_, side, sections);
    holder.clear_compounds();
    for (const pb::Rampart& rampart : scenario_.ramparts()) {
      if (is_compound_among(rampart, sections)) holder.add_compounds(rampart.id());
    }
  }

  void read_army(Fields& fields, Side side) {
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
    rule_set_reader_->read_army(fields, side, scenario_);

    Roster roster{
        side, {scenario_, side, all_sections_named_ ? &sections_ : nullptr, table_size_is_known_}};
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

  void read_command(Fields& fields, const pb::Army& army, Roster& roster) {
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
    rule_set_reader_->read_command(fields, command);
  }

  static std::uint32_t read_command_of_unit(Fields& fields, const Roster& roster) {
    const std::string name = fields.name("command", "");
    if (name.empty()) return 0;
    const Result<std::string> found = roster.command_names.find(name);
    if (found) return roster.commands.at(folded(*found));
    if (roster.all_commands_named) fields.complain("command", found.error().text());
    return 0;
  }

  void read_unit(Fields& fields, Roster& roster) {
    pb::Unit& unit = *scenario_.add_units();
    unit.set_id(scenario_.units_size());
    lines_.units.push_back(fields.line());
    unit.set_side(roster.side);
    unit.set_name(read_unique_name(fields, "unit"));
    unit.set_points(fields.number("points", 0, limits::kPoints, 1));
    unit.set_command(read_command_of_unit(fields, roster));
    roster.timetable.read_unit(fields, unit);
    rule_set_reader_->read_unit(fields, unit, scenario_);
  }

  const RuleSetEntry& rules_;
  std::unique_ptr<RuleSetReader> rule_set_reader_;
  pb::Scenario scenario_;
  ReachLines lines_;
  std::set<std::string> names_;
  std::set<std::string> buildings_;
  std::set<std::uint32_t> misplaced_sections_;
  NameIndex sections_{"section"};
  NameIndex places_{"section or building"};
  // If not, a name that matches no section may be the one that could not be read.
  bool all_sections_named_ = true;
  bool table_size_is_known_ = true;
  LookAlikes similar_names_;
  LookAlikes similar_buildings_;
  LookAlikes similar_sides_;
};

pb::Scenario read_document(FileValue& document, std::span<const HouseRuleOverride> overrides,
                           Findings& findings) {
  Fields fields(document, "", findings);
  const RuleSetEntry& rules = read_rule_set(fields);
  // Under the wrong rules, every other key could look like a mistake.
  if (!findings.problems.empty()) return {};

  ScenarioReader reader(rules);
  pb::Scenario scenario = reader.read(fields, overrides, findings);
  if (!findings.problems.empty()) return scenario;
  const auto game = load_game(scenario).value();
  check_set_ups(fields, *game, reader.lines().units);
  if (!findings.problems.empty()) return scenario;
  const BySide<pb::Deploy> deployments = check_game_can_start(fields, *game);
  if (findings.problems.empty())
    warn_of_what_cannot_be_reached(fields, *game, deployments, reader.lines());
  return scenario;
}

bool has_misspelt_key(const FileValue& value) {
  return !value.meant_key.empty() || std::ranges::any_of(value.items, has_misspelt_key);
}

void add_by_line(ScenarioProblems found,
                 google::protobuf::RepeatedPtrField<pb::ScenarioProblem>& list) {
  std::ranges::stable_sort(found, {}, &pb::ScenarioProblem::line);
  list.Add(found.begin(), found.end());
}

}  // namespace

pb::ScenarioChecked check_scenario_file(std::string_view file,
                                        std::span<const HouseRuleOverride> overrides) {
  pb::ScenarioChecked checked;
  auto document = scenario_text(file).and_then(parse_document);
  if (!document) {
    *checked.add_problems() = document.error();
    return checked;
  }
  Findings findings;
  pb::Scenario scenario = read_document(*document, overrides, findings);
  if (has_misspelt_key(*document)) {
    // Read as it was meant, a misspelt key leaves nothing else missing.
    findings = {};
    read_document(*document, overrides, findings);
  }
  if (findings.problems.empty()) {
    *checked.mutable_scenario() = std::move(scenario);
    add_by_line(std::move(findings.warnings), *checked.mutable_warnings());
  } else {
    add_by_line(std::move(findings.problems), *checked.mutable_problems());
  }
  return checked;
}

tl::expected<pb::Scenario, ScenarioProblems> read_scenario(
    std::string_view file, std::span<const HouseRuleOverride> overrides) {
  pb::ScenarioChecked checked = check_scenario_file(file, overrides);
  if (checked.has_scenario()) return std::move(*checked.mutable_scenario());
  return tl::unexpected(ScenarioProblems(checked.problems().begin(), checked.problems().end()));
}

std::string to_text(const ScenarioProblems& problems) {
  std::string text;
  for (const pb::ScenarioProblem& problem : problems) {
    if (!text.empty()) text += '\n';
    if (problem.line() != 0) text += fmt::format("line {}: ", problem.line());
    text += problem.text();
  }
  return text;
}

}  // namespace garrison
