#include "rules/table/state/layout.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "proto/limits.h"

namespace garrison {
namespace {

// The water that is left once roads are cut out. Cutting stops at too many pieces, and the reader
// refuses such a scenario.
std::vector<Shape> cut_bridges(std::vector<Shape> water, const std::vector<Shape>& roads) {
  for (const Shape& road : roads) {
    if (std::ssize(water) > limits::kWaterPieces) break;
    std::vector<Shape> left;
    for (const Shape& piece : water) {
      const std::vector<Shape> rest = subtract(piece, road);
      left.insert(left.end(), rest.begin(), rest.end());
    }
    water = std::move(left);
  }
  return water;
}

// T2: a point in the crack between two shapes that touch is inside them.
bool any_contains(const std::vector<Shape>& shapes, Point point) {
  const auto touches = [point](const Shape& shape) {
    return shape.bounds().near({point, point}, kTouching) && distance(shape, point) <= kTouching;
  };
  return std::ranges::any_of(shapes,
                             [point](const Shape& shape) { return shape.contains(point); }) ||
         std::ranges::count_if(shapes, touches) > 1;
}

}  // namespace

Layout::Layout(pb::Scenario scenario)
    : scenario_(std::move(scenario)), house_(house_rules_of<TableRules>(scenario_)) {
  scenario_.mutable_red()->clear_briefing();
  scenario_.mutable_blue()->clear_briefing();
  for (const pb::Section& section : scenario_.sections()) {
    sections_.emplace_back(from_message(section.shape()));
  }
  for (const pb::Terrain& terrain : scenario_.terrain()) {
    const Shape shape = from_message(terrain.shape());
    if (terrain.kind() == pb::Terrain::KIND_WATER) water_.push_back(shape);
    if (terrain.kind() == pb::Terrain::KIND_WOODS) woods_.push_back(shape);
    if (terrain.kind() == pb::Terrain::KIND_ROUGH) rough_.push_back(shape);
    if (terrain.kind() == pb::Terrain::KIND_ROAD) roads_.push_back(shape);
  }
  water_ = cut_bridges(std::move(water_), roads_);
}

bool Layout::has(UnitId id) const {
  return id != UnitId::kNone && std::cmp_less_equal(raw(id), scenario_.units_size());
}

bool Layout::has(SectionId id) const {
  return id != SectionId::kNone && raw(id) <= sections_.size();
}

const pb::Unit& Layout::unit(UnitId id) const {
  if (!has(id)) throw std::out_of_range("no such unit");
  return scenario_.units(static_cast<int>(id) - 1);
}

const pb::Section& Layout::section(SectionId id) const {
  if (!has(id)) throw std::out_of_range("no such section");
  return scenario_.sections(static_cast<int>(id) - 1);
}

bool Layout::contains(Point point) const {
  return point.x >= 0 && point.y >= 0 && point.x <= scenario_.width() &&
         point.y <= scenario_.depth();
}

bool Layout::contains(const Shape& shape) const {
  const Point slack{kRounding.hundredths, kRounding.hundredths};
  return contains(shape.bounds().low + slack) && contains(shape.bounds().high - slack);
}

Length Layout::distance_to(pb::Edge edge, Point point) const {
  if (edge == pb::EDGE_NORTH) return {scenario_.depth() - point.y};
  if (edge == pb::EDGE_EAST) return {scenario_.width() - point.x};
  return {edge == pb::EDGE_SOUTH ? point.y : point.x};
}

bool Layout::in_woods(Point point) const {
  return any_contains(woods_, point) && !any_contains(roads_, point);
}

}  // namespace garrison
