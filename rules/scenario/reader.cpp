#include "rules/scenario/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "proto/limits.h"
#include "proto/protocol_version.h"
#include "rules/game/rule_set_reader.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/army_keys.h"
#include "rules/scenario/file/document.h"
#include "rules/scenario/file/look_alikes.h"
#include "rules/scenario/fit_checks.h"
#include "rules/scenario/house_rule_keys.h"
#include "rules/scenario/reach_warnings.h"
#include "rules/scenario/scenario_names.h"
#include "rules/scenario/terrain_keys.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison {
namespace {

// In the order of `kSides`.
constexpr std::array<std::string_view, 2> kSideWords{"red", "blue"};

constexpr Length kSmallestTable = inches(12);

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

// Whether it uses any of T10 to T18, which the first release's clients do not know.
bool is_a_battle(const pb::Scenario& scenario) {
  const auto is_hill_or_drawn = [](const pb::Terrain& terrain) {
    return terrain.height() > 0 || !terrain.path().empty() || !terrain.outline().empty();
  };
  return std::ranges::any_of(scenario.terrain(), is_hill_or_drawn) ||
         !scenario.objectives().empty() || !scenario.commands().empty() ||
         scenario.red().has_timetable() || scenario.blue().has_timetable() ||
         scenario.extra_turns() > 0 || house_rules_of<TableRules>(scenario).outnumber_to_hold > 0;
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
      names_.note_unread_section();
    }
    const auto note = [&](Fields& fields, const pb::Section& section) {
      lines_.sections.push_back(fields.line());
      names_.add_other_section(fields, section);
    };
    if (!rule_set_reader_->read_other_sections(file, scenario_, note)) names_.note_unread_section();
    file.each("objectives", "objective", limits::kObjectives,
              [&](Fields& each) { read_objective(each); });
    ArmyReader armies(scenario_, *rule_set_reader_, names_, lines_, table_size_is_known_);
    for (const Side side : kSides) {
      const std::string_view key = name_of(role_of(side));
      file.require(key, fmt::format("there is no [{}] army", key));
      file.each(key, key, 1, [&](Fields& army) { armies.read(army, side); });
    }
    check_compounds(file, scenario_, lines_.sections);
    if (is_a_battle(scenario_)) scenario_.set_least_protocol(kProtocolOfBattles);
    rule_set_reader_->finish(file, scenario_);
    file.complain_of_unread_keys();
    return std::move(scenario_);
  }

  [[nodiscard]] const ReachLines& lines() const { return lines_; }

 private:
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

  void read_section(Fields& fields) {
    pb::Section& section = *scenario_.add_sections();
    section.set_id(scenario_.sections_size());
    lines_.sections.push_back(fields.line());
    section.set_name(names_.read_unique(fields, "section"));
    section.set_building(fields.name("building", section.name()));
    names_.add_section(fields, section);
    *section.mutable_shape() = to_message(fields.area());
    section.set_storeys(fields.number("storeys", 1, limits::kStoreys, 1));
    // With its storeys unknown, a section may have upper windows.
    if (!fields.is_sound("storeys")) section.set_storeys(limits::kStoreys);
    read_points(fields, section);
    check_last_section(fields, scenario_, misplaced_sections_);
    rule_set_reader_->read_section(fields, section, scenario_);
  }

  void read_objective(Fields& fields) {
    pb::Objective& objective = *scenario_.add_objectives();
    objective.set_id(scenario_.objectives_size());
    lines_.objectives.push_back(fields.line());
    objective.set_name(names_.read_unique(fields, "objective"));
    const Rect area = fields.area();
    check_on_table(fields, scenario_, area);
    *objective.mutable_shape() = to_message(area);
    read_points(fields, objective);
  }

  const RuleSetEntry& rules_;
  std::unique_ptr<RuleSetReader> rule_set_reader_;
  pb::Scenario scenario_;
  ReachLines lines_;
  ScenarioNames names_;
  std::set<std::uint32_t> misplaced_sections_;
  bool table_size_is_known_ = true;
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
