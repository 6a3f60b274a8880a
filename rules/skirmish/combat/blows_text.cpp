#include "rules/skirmish/combat/blows_text.h"

#include <fmt/core.h>

#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/places/articles.h"
#include "rules/table/state/with_id.h"

namespace garrison::skirmish {
namespace {

// -1 in a plan's first row or column, 1 in its last, and 0 between them.
int end_of(int place, int count) {
  if (place == 0) return -1;
  return place == count - 1 ? 1 : 0;
}

// "by the front door", "in the north-east corner".
std::string square_by_landmark(const pb::Scenario& scenario, const pb::Section& section,
                               Square square) {
  for (const std::uint32_t id : section.skirmish().openings()) {
    const pb::Opening& opening = with_id(scenario.openings(), id);
    const bool own = opening.section() == section.id();
    if (opening.passes() != pb::SIZE_UNSPECIFIED &&
        square_of(own ? opening.square() : opening.far_square()) == square) {
      return "by the " + opening.name();
    }
  }
  const Grid grid = Grid::of(section);
  const Point outward{end_of(square.column, grid.columns), -end_of(square.row, grid.rows)};
  if (outward == Point{}) return "in the middle";
  const std::string_view way = compass_point(section.shape().facing() + bearing({}, outward));
  return outward.x != 0 && outward.y != 0 ? fmt::format("in the {} corner", way)
                                          : fmt::format("by the {} wall", way);
}

std::string place_of_blows(const pb::Scenario& scenario, const pb::Struck& struck) {
  if (struck.opening() != 0)
    return " at the " + with_id(scenario.openings(), struck.opening()).name();
  if (!struck.has_to()) return "";
  const pb::Section& section = with_id(scenario.sections(), struck.section());
  return fmt::format(" {} of {}", square_by_landmark(scenario, section, square_of(struck.to())),
                     place_with_article(section.name()));
}

}  // namespace

std::string blows_sentence(const pb::Scenario& scenario, const pb::Struck& struck) {
  return fmt::format("{} against {}{}: {}.", with_id(scenario.units(), struck.unit()).name(),
                     with_id(scenario.units(), struck.target_unit()).name(),
                     place_of_blows(scenario, struck), wounds_text(struck.tally()));
}

}  // namespace garrison::skirmish
