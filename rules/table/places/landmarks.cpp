#include "rules/table/places/landmarks.h"

#include <algorithm>
#include <cstdlib>

#include "rules/table/geometry/outlines.h"
#include "rules/table/ground/terrain_kinds.h"
#include "rules/table/places/articles.h"

namespace garrison {
namespace {

Landmark landmark_of(const pb::Terrain& terrain) {
  using enum Landmark::Kind;
  const TerrainKind& kind = kind_of(terrain);
  Landmark landmark{kind.is_obstacle() ? kObstacle : kGround, &terrain.name(), kind.noun};
  if (terrain.kind() == pb::Terrain::KIND_ROAD) landmark.kind = kRoad;
  if (terrain.kind() == pb::Terrain::KIND_HILL) landmark.kind = kHill;
  if (terrain.kind() == pb::Terrain::KIND_WATER || terrain.kind() == pb::Terrain::KIND_STREAM)
    landmark.kind = kWater;
  return landmark;
}

Landmark landmark_of(const pb::Objective& objective) {
  return {Landmark::Kind::kGround, &objective.name(), "the objective"};
}

Landmark landmark_of(const pb::Section& section) {
  return {section.plain() ? Landmark::Kind::kGround : Landmark::Kind::kBuilding, &section.name(),
          "the building"};
}

// Every move is given a name, so what is plainly too far is ruled out without turning anything.
bool may_be_within(const Rect& rect, Point point, Length reach) {
  const Point apart = point - rect.centre;
  return Length{std::max(std::abs(apart.x), std::abs(apart.y))} <=
         reach + (rect.width + rect.depth) / 2;
}

Point nearest_point(const Rect& rect, Point point) {
  const Length right = rect.right_of(point);
  const Length ahead = rect.ahead_of(point);
  const Length right_within = std::clamp(right, -rect.width / 2, rect.width / 2);
  const Length ahead_within = std::clamp(ahead, -rect.depth / 2, rect.depth / 2);
  return right == right_within && ahead == ahead_within ? point
                                                        : rect.at(right_within, ahead_within);
}

void find_nearest(const pb::Rect& shape, Point point, Landmark& landmark) {
  const Rect rect = from_message(shape);
  landmark.nearest = nearest_point(rect, point);
  landmark.lie = rect.facing + (rect.width > rect.depth ? 90 : 0);
}

void find_nearest(const pb::Terrain& terrain, Point point, Landmark& landmark) {
  find_nearest(terrain.shape(), point, landmark);
  if (!terrain.path().empty()) {
    const auto [middle, lie] = nearest_on_path(from_message(terrain.path()), point);
    const Length half = Length{terrain.width()} / 2;
    landmark.nearest = distance(middle, point) <= half ? point : along(middle, point, half);
    landmark.lie = lie;
  } else if (!terrain.outline().empty()) {
    std::vector<Point> outline = from_message(terrain.outline());
    if (encloses(outline, point)) return;
    outline.push_back(outline.front());
    landmark.nearest = nearest_on_path(outline, point).at;
  }
}

template <typename Place>
void find_nearest(const Place& place, Point point, Landmark& landmark) {
  find_nearest(place.shape(), point, landmark);
}

}  // namespace

std::string Landmark::title() const {
  return name->empty() ? std::string(noun) : place_with_article(*name);
}

std::vector<Landmark> landmarks_near(const pb::Scenario& scenario, Point point, Length reach) {
  std::vector<Landmark> near;
  const auto consider = [&](const auto& thing) {
    const Rect rect = from_message(thing.shape());
    if (!may_be_within(rect, point, reach)) return;
    Landmark landmark = landmark_of(thing);
    find_nearest(thing, point, landmark);
    landmark.gap = distance(landmark.nearest, point);
    if (landmark.gap <= reach) near.push_back(landmark);
  };
  std::ranges::for_each(scenario.sections(), consider);
  std::ranges::for_each(scenario.objectives(), consider);
  std::ranges::for_each(scenario.terrain(), consider);
  std::ranges::stable_sort(near, {}, &Landmark::gap);
  return near;
}

}  // namespace garrison
