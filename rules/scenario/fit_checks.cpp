#include "rules/scenario/fit_checks.h"

#include <fmt/core.h>

#include <algorithm>

#include "proto/limits.h"
#include "rules/table/deployment/suggestion.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison {
namespace {

Shape outline_of_table(const pb::Scenario& scenario) {
  const Point far{scenario.width(), scenario.depth()};
  return Shape(std::array<Point, 4>{{{0, far.y}, far, {far.x, 0}, {0, 0}}});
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

void check_last_zone(Fields& fields, const pb::Scenario& scenario, Side side) {
  const pb::Army& army = side == kRed ? scenario.red() : scenario.blue();
  const pb::Army& enemy = side == kRed ? scenario.blue() : scenario.red();
  const Rect zone = from_message(*army.zones().rbegin());
  check_on_table(fields, scenario, zone);
  // Each side deploys unseen, so neither could know that it was too near the other.
  const Length gap = house_rules_of<TableRules>(scenario).gap_from_enemy;
  for (const pb::Rect& other : enemy.zones()) {
    // A zone that is off the table has had its complaint.
    if (!outline_of_table(scenario).contains(Shape(from_message(other)))) continue;
    if (distance(zone, from_message(other)) < gap) {
      fields.complain("at", fmt::format("the two sides' zones must be {} apart", to_text(gap)));
    }
  }
}

void check_deployment_sections(Fields& fields, const pb::Scenario& scenario, Side side) {
  if (side == kRed) return;
  const auto& reds = scenario.red().sections();
  for (const std::uint32_t id : scenario.blue().sections()) {
    if (std::find(reds.begin(), reds.end(), id) != reds.end()) {
      fields.complain("sections", fmt::format("T8: \"{}\" may not be open to both sides",
                                              scenario.sections(static_cast<int>(id) - 1).name()));
    }
  }
}

void check_game_can_start(Fields& file, const Game& game) {
  if (std::ssize(game.layout().water()) > limits::kWaterPieces) {
    file.complain("terrain", fmt::format("roads may cut the water into {} pieces at most",
                                         limits::kWaterPieces));
    return;
  }
  const State opening = game.opening();
  for (const Side side : kSides) {
    Random random(0);
    if (!suggest_deployment(game.view(opening, role_of(side)), game.rules(), game.access(),
                            random)) {
      file.complain(name_of(role_of(side)),
                    fmt::format("T8: there is no room to deploy all of {} in its zone and sections",
                                game.layout().name(side)));
    }
  }
}

}  // namespace garrison
