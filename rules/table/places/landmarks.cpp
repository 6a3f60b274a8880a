#include "rules/table/places/landmarks.h"

#include <algorithm>
#include <cstdlib>

#include "rules/table/places/articles.h"

namespace garrison {
namespace {

Landmark landmark_of(const pb::Terrain& terrain) {
  using enum Landmark::Kind;
  switch (terrain.kind()) {
    case pb::Terrain::KIND_ROAD:
      return {kRoad, &terrain.name(), "the road"};
    case pb::Terrain::KIND_WATER:
      return {kWater, &terrain.name(), "the water"};
    case pb::Terrain::KIND_WOODS:
      return {kGround, &terrain.name(), "the woods"};
    default:
      return {kGround, &terrain.name(), "the rough ground"};
  }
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
    landmark.nearest = nearest_point(rect, point);
    landmark.gap = distance(landmark.nearest, point);
    landmark.lie = rect.facing + (rect.width > rect.depth ? 90 : 0);
    if (landmark.gap <= reach) near.push_back(landmark);
  };
  std::ranges::for_each(scenario.sections(), consider);
  std::ranges::for_each(scenario.terrain(), consider);
  std::ranges::stable_sort(near, {}, &Landmark::gap);
  return near;
}

}  // namespace garrison
