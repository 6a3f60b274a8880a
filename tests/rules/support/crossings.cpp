#include "tests/rules/support/crossings.h"

#include <algorithm>
#include <set>

namespace garrison {
namespace {

constexpr int kCell = 25;
constexpr int kWater = -1;
constexpr int kNotReached = 0;

// Rounding may take a route this far into what it only grazes.
Shape grown(Rect rect, int grazes) {
  rect.width = rect.width + kTouching * grazes;
  rect.depth = rect.depth + kTouching * grazes;
  return rect;
}

// Units that used a building may have come out on the far side of it.
std::set<std::uint32_t> units_out_of_buildings(const std::vector<pb::Event>& events) {
  std::set<std::uint32_t> units;
  for (const pb::Event& event : events) {
    units.insert(event.left().unit());
    for (const pb::Collapsed::Buried& buried : event.collapsed().buried()) {
      units.insert(buried.unit());
    }
  }
  return units;
}

}  // namespace

CrossingFinder::CrossingFinder(const Layout& layout)
    : layout_(layout), columns_((layout.scenario().width() / kCell) + 1) {
  for (const pb::Terrain& terrain : layout.scenario().terrain()) {
    const Rect rect = from_message(terrain.shape());
    if (terrain.kind() == pb::Terrain::KIND_WATER) water_.push_back(grown(rect, -1));
    if (terrain.kind() == pb::Terrain::KIND_ROAD) roads_.push_back(grown(rect, 1));
  }
  if (water_.empty()) return;
  const int cells = columns_ * ((layout.scenario().depth() / kCell) + 1);
  for (int cell = 0; cell < cells; ++cell) {
    const Point point{cell % columns_ * kCell, cell / columns_ * kCell};
    banks_.push_back(is_water(point) ? kWater : kNotReached);
  }
  for (int cell = 0; cell < cells; ++cell) flood(cell, cell + 1);
}

std::string CrossingFinder::find(const State& before, const Step& step) const {
  const View after(layout_, step.state, pb::ROLE_UMPIRE);
  for (const pb::Event& event : step.events) {
    const pb::Route& route = event.has_moved() ? event.moved().route() : event.entered().route();
    const std::string crossed = crossed_by(route, after);
    if (!crossed.empty()) return "a route crosses " + crossed + ": " + event.text();
  }
  if (water_.empty() || before.status().phase() == pb::PHASE_DEPLOYMENT) return "";
  const std::set<std::uint32_t> excused = units_out_of_buildings(step.events);
  const auto bank_of = [this](const pb::Part& part) {
    return banks_[cell_of(from_message(part.footprint().centre()))];
  };
  for (const pb::Part& part : after.parts()) {
    const auto* was = before.find<pb::Part>(id_of(part));
    if (was == nullptr || is_inside(*was) || is_inside(part) || excused.contains(part.unit())) {
      continue;
    }
    if (bank_of(*was) != bank_of(part)) return after.name(part) + " got across water";
  }
  return "";
}

bool CrossingFinder::is_water(Point point) const {
  const auto has_point = [point](const Shape& shape) { return shape.contains(point); };
  return std::ranges::any_of(water_, has_point) && std::ranges::none_of(roads_, has_point);
}

std::string CrossingFinder::crossed_by(const pb::Route& route, const Position& after) const {
  if (route.points().empty()) return "";
  std::vector<Shape> buildings;
  for (const pb::Section& section : layout_.scenario().sections()) {
    if (after.stands(id_of(section))) buildings.push_back(grown(from_message(section.shape()), -1));
  }
  for (int leg = 1; leg < route.points_size(); ++leg) {
    const Point from = from_message(route.points(leg - 1));
    const Point to = from_message(route.points(leg));
    for (Length gone; gone < distance(from, to); gone = gone + Length{kCell}) {
      const Point point = along(from, to, gone);
      if (layout_.contains(point) && is_water(point)) return "water";
      if (std::ranges::any_of(buildings, [&](const Shape& each) { return each.contains(point); })) {
        return "a building";
      }
    }
  }
  return "";
}

int CrossingFinder::cell_of(Point point) const {
  return ((point.y + kCell / 2) / kCell * columns_) + ((point.x + kCell / 2) / kCell);
}

void CrossingFinder::flood(int cell, int bank) {
  for (std::vector<int> cells{cell}; !cells.empty();) {
    const int at = cells.back();
    cells.pop_back();
    if (at < 0 || at >= std::ssize(banks_) || banks_[at] != kNotReached) continue;
    banks_[at] = bank;
    cells.insert(cells.end(), {at - columns_, at + columns_});
    if (at % columns_ > 0) cells.push_back(at - 1);
    if (at % columns_ < columns_ - 1) cells.push_back(at + 1);
  }
}

}  // namespace garrison
