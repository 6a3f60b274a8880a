#include "rules/scenario/fit_checks.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "proto/limits.h"
#include "rules/table/deployment/partial_deployment.h"
#include "rules/table/deployment/suggestion.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/movement/placing.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/timetable.h"

namespace garrison {
namespace {

Shape outline_of_table(const pb::Scenario& scenario) {
  const Point far{scenario.width(), scenario.depth()};
  return Shape(std::array<Point, 4>{{{0, far.y}, far, {far.x, 0}, {0, 0}}});
}

// Each side deploys unseen, so a unit that is set up must be clear of wherever the enemy may deploy
// and, if `of_its_set_ups`, of the enemy's units that are set up.
Result<> check_clear_of_enemy(const pb::Part& part, const PartialDeployment& enemy,
                              bool of_its_set_ups) {
  const Layout& layout = enemy.layout();
  if (is_inside(part)) {
    const bool shared =
        std::ranges::count(layout.deployment_sections(enemy.side()), part.section()) > 0 ||
        (of_its_set_ups && !enemy.parts_in(section_of(part), enemy.side()).empty());
    if (!shared) return {};
    return refuse("T8", "the enemy may start in \"{}\" too", layout.name(section_of(part)));
  }
  const Rect footprint = from_message(part.footprint());
  for (const Rect& zone : zones_of(layout.scenario(), enemy.side())) {
    if (distance(footprint, zone) < layout.house().gap_from_enemy) {
      return refuse("T16", "it must start at least {} from the enemy's zones",
                    to_text(layout.house().gap_from_enemy));
    }
  }
  for (const Compound& compound : compounds_of(layout.scenario(), enemy.side())) {
    if (compound.contains(footprint.centre))
      return refuse("T16", "the enemy may deploy within \"{}\"", compound.rampart->name());
  }
  return of_its_set_ups ? fits(enemy, {part.side()}, footprint) : Result<>{};
}

}  // namespace

void check_on_table(Fields& fields, const pb::Scenario& scenario, const Rect& area) {
  if (!outline_of_table(scenario).contains(Shape(area))) {
    fields.complain("at", "it is not wholly on the table");
  }
}

void check_terrain(Fields& fields, const pb::Scenario& scenario, const Rect& shape) {
  if (!outline_of_table(scenario).contains(shape.centre)) {
    fields.complain("at", "its middle is off the table");
  }
}

void check_last_section(Fields& fields, const pb::Scenario& scenario,
                        std::set<std::uint32_t>& misplaced) {
  const pb::Section& last = *scenario.sections().rbegin();
  const Rect rect = from_message(last.shape());
  check_on_table(fields, scenario, rect);
  const Shape shape = rect;
  for (const pb::Section& other : scenario.sections()) {
    if (&other == &last || misplaced.contains(other.id()) || !fields.is_sound("at")) continue;
    if (overlap(shape, from_message(other.shape()))) {
      fields.complain("at", fmt::format("it overlaps \"{}\"", other.name()));
      misplaced.insert(other.id());
    }
  }
  if (!fields.is_sound("at")) misplaced.insert(last.id());
}

void check_zone(Fields& fields, const pb::Scenario& scenario, Side side, const Rect& zone) {
  check_on_table(fields, scenario, zone);
  // Each side deploys unseen, so neither could know that it was too near the other.
  const Length gap = house_rules_of<TableRules>(scenario).gap_from_enemy;
  for (const Rect& other : zones_of(scenario, enemy_of(side))) {
    // A zone that is off the table has had its complaint.
    if (!outline_of_table(scenario).contains(Shape(other))) continue;
    if (distance(zone, other) < gap) {
      fields.complain("at", fmt::format("the two sides' zones must be {} apart", to_text(gap)));
    }
  }
}

void check_deployment_sections(Fields& fields, const pb::Scenario& scenario, Side side,
                               std::span<const std::uint32_t> sections) {
  const std::vector<std::uint32_t> open_to_enemy = deployment_sections_of(scenario, enemy_of(side));
  for (const std::uint32_t id : sections) {
    if (std::ranges::count(open_to_enemy, id) > 0) {
      fields.complain("sections", fmt::format("T8: \"{}\" may not be open to both sides",
                                              scenario.sections(static_cast<int>(id) - 1).name()));
    }
  }
}

void check_set_ups(Fields& file, const Game& game, std::span<const int> unit_lines) {
  const State opening = game.opening();
  const BySide<View> views{game.view(opening, pb::ROLE_RED), game.view(opening, pb::ROLE_BLUE)};
  const BySide<PartialDeployment> set_up{{views.red, game.rules()}, {views.blue, game.rules()}};
  const auto complain = [&](UnitId unit, std::string_view fault) {
    const pb::Unit& listed = game.layout().unit(unit);
    const pb::SetUp& start = *std::ranges::find(timetable_of(opening, listed.side()).set_ups(),
                                                raw(unit), &pb::SetUp::unit);
    file.locate(start.has_at() ? from_message(start.at())
                               : game.layout().rect(SectionId{start.section()}).centre);
    file.complain_at(unit_lines[raw(unit) - 1],
                     fmt::format("unit \"{}\": {}", listed.name(), fault));
  };
  for (const Side side : kSides) {
    for (const auto& [unit, refusal] : set_up[side].set_up_faults()) complain(unit, refusal.text());
    for (const pb::Part& part : set_up[side].placed()) {
      // Two that clash are complained of once.
      const Result<> clear = check_clear_of_enemy(part, set_up[enemy_of(side)], side == kBlue);
      if (!clear) complain(unit_of(part), clear.error().text());
    }
  }
}

BySide<pb::Deploy> check_game_can_start(Fields& file, const Game& game) {
  BySide<pb::Deploy> deployments;
  if (std::ssize(game.layout().ground().water()) > limits::kWaterPieces) {
    file.complain("terrain", fmt::format("roads may cut the water into {} pieces at most",
                                         limits::kWaterPieces));
    return deployments;
  }
  const State opening = game.opening();
  for (const Side side : kSides) {
    Random random(0);
    if (auto found = suggest_deployment(game.view(opening, role_of(side)), game.rules(),
                                        game.access(), random)) {
      deployments[side] = *std::move(found);
    } else {
      file.complain(name_of(role_of(side)),
                    fmt::format("T8: there is no room to deploy all of {} in its zone and sections",
                                game.layout().name(side)));
    }
  }
  return deployments;
}

void check_compounds(Fields& file, const pb::Scenario& scenario,
                     std::span<const int> section_lines) {
  for (const Side side : kSides) {
    for (const Compound& compound : compounds_of(scenario, side)) {
      const std::vector<Shape> ground = shapes_of_outline(std::span(compound.outline).subspan(1));
      const auto reaches_in = [&](const Rect& zone) {
        return std::ranges::any_of(ground,
                                   [&](const Shape& piece) { return overlap(piece, zone); });
      };
      const auto lies_within = [&](const Compound& other) {
        return compound.contains(other.outline.front());
      };
      if (std::ranges::none_of(zones_of(scenario, enemy_of(side)), reaches_in) &&
          std::ranges::none_of(compounds_of(scenario, enemy_of(side)), lies_within))
        continue;
      file.locate(compound.bounds().centre);
      file.complain_at(
          section_lines[compound.rampart->sections(0) - 1],
          fmt::format("rampart \"{}\": T8: the ground within it may not be open to both sides",
                      compound.rampart->name()));
    }
  }
}

}  // namespace garrison
