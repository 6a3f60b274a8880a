#include "rules/scenario/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/names.h"
#include "base/text.h"
#include "proto/limits.h"
#include "rules/game/rule_set_reader.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/file/document.h"
#include "rules/scenario/file/look_alikes.h"
#include "rules/scenario/fit_checks.h"
#include "rules/scenario/house_rule_keys.h"
#include "rules/scenario/reach_warnings.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison {
namespace {

// Each list of words is in the order of its enum, which counts from 1.
constexpr std::array<std::string_view, 2> kSideWords{"red", "blue"};
constexpr std::array<std::string_view, 4> kEdgeWords{"north", "east", "south", "west"};
constexpr std::array<std::string_view, 4> kTerrainWords{"rough", "woods", "water", "road"};

constexpr Length kSmallestTable = inches(12);
// More than this in one complaint would only bury the first.
constexpr std::size_t kMostUnknownNames = 8;

const RuleSetEntry& read_rule_set(Fields& file) {
  std::vector<std::string_view> names;
  for (const RuleSetEntry& entry : rule_sets()) names.push_back(entry.name);
  return rule_sets()[file.choice("rules", names)];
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
              [&](Fields& each) { read_terrain(each); });
    if (!file.each("sections", "section", limits::kSections,
                   [&](Fields& each) { read_section(each); })) {
      all_sections_named_ = false;
    }
    for (const Side side : kSides) {
      const std::string_view key = name_of(role_of(side));
      file.require(key, fmt::format("there is no [{}] army", key));
      file.each(key, key, 1, [&](Fields& army) { read_army(army, side); });
    }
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
    scenario_.set_first(kSides.at(file.choice("first", kSideWords, 0)));

    Point size = file.point("table");
    const Length largest = inches(limits::kTableInches);
    if (Length{std::min(size.x, size.y)} < kSmallestTable ||
        Length{std::max(size.x, size.y)} > largest) {
      file.complain("table", fmt::format("each side of the table must be from {} to {}",
                                         to_text(kSmallestTable), to_text(largest)));
      size = {largest.hundredths, largest.hundredths};
    }
    scenario_.set_width(size.x);
    scenario_.set_depth(size.y);
  }

  void read_terrain(Fields& fields) {
    pb::Terrain& terrain = *scenario_.add_terrain();
    terrain.set_kind(static_cast<pb::Terrain::Kind>(fields.choice("kind", kTerrainWords) + 1));
    terrain.set_name(fields.name("name", ""));
    warn_if_invisible(fields, "name", terrain.name());
    const Rect shape = fields.area();
    *terrain.mutable_shape() = to_message(shape);
    check_terrain(fields, scenario_, shape);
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
    if (fields.has_table("points")) {
      fields.each("points", "points", 1, [&](Fields& points) {
        section.set_red_points(points.number("red", 0, limits::kPoints, 0));
        section.set_blue_points(points.number("blue", 0, limits::kPoints, 0));
      });
    } else {
      section.set_red_points(fields.number("points", 0, limits::kPoints, 0));
      section.set_blue_points(section.red_points());
    }
    check_last_section(fields, scenario_, misplaced_sections_);
    rule_set_reader_->read_section(fields, section, scenario_);
  }

  void note_names_of(Fields& fields, const pb::Section& section) {
    if (!fields.is_sound("name") || !fields.is_sound("building")) all_sections_named_ = false;
    places_.add(section.name());
    places_.add(section.building());
    if (fields.has("building") && buildings_.insert(folded(section.building())).second) {
      similar_buildings_.add(fields, "building", section.building());
    }
  }

  // Reads the sections that an army may deploy in. A building's name stands for all of its
  // sections.
  void read_deployment_sections(Fields& fields, pb::Army& army) const {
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
    army.mutable_sections()->Assign(ids.begin(), ids.end());
  }

  void read_army(Fields& fields, Side side) {
    pb::Army& army = side == kRed ? *scenario_.mutable_red() : *scenario_.mutable_blue();
    army.set_name(fields.name("name", side == kRed ? "Red" : "Blue"));
    similar_sides_.add(fields, "name", army.name());
    army.set_briefing(fields.prose("briefing"));
    army.set_home(static_cast<pb::Edge>(fields.choice("home", kEdgeWords) + 1));
    fields.each("zone", "zone", limits::kZonesPerSide, [&](Fields& zone) {
      *army.add_zones() = to_message(zone.area());
      check_last_zone(zone, scenario_, side);
    });
    read_deployment_sections(fields, army);
    check_deployment_sections(fields, scenario_, side);
    fields.each("exit", "exit", 1, [&](Fields& exit) {
      lines_.exits[side] = exit.line();
      const Rect area = exit.area();
      check_on_table(exit, scenario_, area);
      *army.mutable_exit()->mutable_area() = to_message(area);
      army.mutable_exit()->set_points(exit.number("points", 0, limits::kPoints));
    });
    rule_set_reader_->read_army(fields, side, scenario_);

    constexpr std::string_view kNoUnits = "the roster has no units";
    const int units_before = scenario_.units_size();
    fields.require("units", kNoUnits);
    fields.each("units", "unit", limits::kUnitsPerSide,
                [&](Fields& unit) { read_unit(unit, side); });
    if (scenario_.units_size() == units_before) fields.complain("units", kNoUnits);
  }

  void read_unit(Fields& fields, Side side) {
    pb::Unit& unit = *scenario_.add_units();
    unit.set_id(scenario_.units_size());
    lines_.units.push_back(fields.line());
    unit.set_side(side);
    unit.set_name(read_unique_name(fields, "unit"));
    unit.set_points(fields.number("points", 0, limits::kPoints, 1));
    rule_set_reader_->read_unit(fields, unit, scenario_);
  }

  const RuleSetEntry& rules_;
  std::unique_ptr<RuleSetReader> rule_set_reader_;
  pb::Scenario scenario_;
  ReachLines lines_;
  std::set<std::string> names_;
  std::set<std::string> buildings_;
  std::set<std::uint32_t> misplaced_sections_;
  NameIndex places_{"section or building"};
  // If not, a name that matches no section may be the one that could not be read.
  bool all_sections_named_ = true;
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
  check_game_can_start(fields, *game);
  if (findings.problems.empty()) warn_of_what_cannot_be_reached(fields, *game, reader.lines());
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
