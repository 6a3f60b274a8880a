#include "rules/table/ground/ground.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <stdexcept>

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
template <typename Thing, typename ShapeOf = std::identity>
bool any_contains(const std::vector<Thing>& things, Point point, ShapeOf shape_of = {}) {
  const auto contains = [point](const Shape& shape) { return shape.contains(point); };
  const auto touches = [point](const Shape& shape) {
    return shape.bounds().near({point, point}, kTouching) && distance(shape, point) <= kTouching;
  };
  return std::ranges::any_of(things, contains, shape_of) ||
         std::ranges::count_if(things, touches, shape_of) > 1;
}

std::vector<Point> checked_points(const google::protobuf::RepeatedPtrField<pb::Point>& list) {
  std::vector<Point> points = from_message(list);
  const int margin = inches(limits::kInchesOffTheTable).hundredths;
  const int far = inches(limits::kTableInches).hundredths + margin;
  const Bounds allowed{{-margin, -margin}, {far, far}};
  if (list.size() > limits::kPointsInAShape || std::ranges::adjacent_find(points) != points.end() ||
      !std::ranges::all_of(points, [&](Point point) { return allowed.near({point, point}); })) {
    throw std::invalid_argument("the match has terrain that no scenario can have");
  }
  return points;
}

Length width_of_path(const pb::Terrain& terrain) {
  return std::clamp(Length{terrain.width()}, kTouching, inches(limits::kPathWidthInches));
}

}  // namespace

std::vector<Shape> shapes_of(const pb::Terrain& terrain) {
  if (!terrain.outline().empty()) return shapes_of_outline(checked_points(terrain.outline()));
  if (terrain.path().empty()) return {from_message(terrain.shape())};
  return shapes_of_path(checked_points(terrain.path()), width_of_path(terrain));
}

Ground::Ground(const pb::Scenario& scenario) {
  // Woods stand on the hills and roads cut the obstacles, so those come first.
  for (const pb::Terrain& terrain : scenario.terrain()) {
    if (kind_of(terrain).is_obstacle()) continue;
    for (const Shape& shape : shapes_of(terrain)) {
      if (terrain.kind() == pb::Terrain::KIND_WATER) water_.push_back(shape);
      if (terrain.kind() == pb::Terrain::KIND_ROUGH) difficult_.push_back(shape);
      if (terrain.kind() == pb::Terrain::KIND_ROAD) roads_.push_back(shape);
      if (terrain.kind() == pb::Terrain::KIND_HILL)
        hills_.push_back({shape, static_cast<int>(terrain.height())});
    }
  }
  for (const pb::Terrain& terrain : scenario.terrain()) {
    if (const TerrainKind& kind = kind_of(terrain); kind.is_obstacle()) {
      std::ranges::copy(
          obstacles_along(checked_points(terrain.path()), width_of_path(terrain), kind, roads_),
          std::back_inserter(obstacles_));
    }
    if (terrain.kind() != pb::Terrain::KIND_WOODS) continue;
    const int height = height_at(from_message(terrain.shape().centre()));
    for (const Shape& shape : shapes_of(terrain)) {
      woods_.push_back({shape, height});
      difficult_.push_back(shape);
    }
  }
  water_ = cut_bridges(std::move(water_), roads_);
}

bool Ground::in_woods(Point point) const {
  return any_contains(woods_, point, &Raised::shape) && !any_contains(roads_, point);
}

bool Ground::is_difficult(Point point) const {
  return any_contains(difficult_, point) && !any_contains(roads_, point);
}

int Ground::height_at(Point point) const {
  int height = 0;
  for (const Raised& hill : hills_) {
    if (hill.height > height && hill.shape.contains(point)) height = hill.height;
  }
  return height;
}

}  // namespace garrison
