#include "rules/table/geometry/crossings.h"

#include <algorithm>

namespace garrison {
namespace {

// A line in a crack is this near to both of its sides.
constexpr Length kAcrossACrack = kTouching + kRounding;

struct Crossing {
  const Shape* shape;
  Stretch stretch;
};

std::vector<Crossing> crossings_of(Point from, Point to, Shapes shapes) {
  const Bounds line = Bounds::of(from, to);
  std::vector<Crossing> crossings;
  for (const Shape* shape : shapes) {
    if (!shape->bounds().near(line)) continue;
    if (const auto stretch = stretch_inside(from, to, *shape))
      crossings.push_back({shape, *stretch});
  }
  return crossings;
}

// The stretches of a line that have one of `lefts` just to the left and another shape, of `rights`,
// just to the right. Where the two only meet at a corner, the stretch may end before it begins.
std::vector<Stretch> stretches_in_cracks(Point from, Point to, Shapes lefts, Shapes rights) {
  const Point left = along({}, {from.y - to.y, to.x - from.x}, kAcrossACrack);
  const std::vector<Crossing> on_the_left = crossings_of(from + left, to + left, lefts);
  if (on_the_left.empty()) return {};
  std::vector<Stretch> stretches;
  for (const Crossing& other : crossings_of(from - left, to - left, rights)) {
    for (const Crossing& one : on_the_left) {
      const Stretch both{std::max(one.stretch.from, other.stretch.from),
                         std::min(one.stretch.to, other.stretch.to)};
      if (one.shape != other.shape && both.length() >= -kTouching) stretches.push_back(both);
    }
  }
  return stretches;
}

void add_stretches_inside(Point from, Point to, Shapes shapes, Shapes walls,
                          std::vector<Stretch>& stretches) {
  for (const Crossing& crossing : crossings_of(from, to, shapes))
    stretches.push_back(crossing.stretch);
  if (shapes.empty() || shapes.size() + walls.size() < 2) return;
  for (const auto& [lefts, rights] :
       {std::pair{shapes, shapes}, {shapes, walls}, {walls, shapes}}) {
    if (rights.empty()) continue;
    for (const Stretch& crack : stretches_in_cracks(from, to, lefts, rights)) {
      if (crack.length() > Length{}) stretches.push_back(crack);
    }
  }
}

Length length_covered(std::vector<Stretch>& stretches) {
  std::sort(stretches.begin(), stretches.end(),
            [](const Stretch& a, const Stretch& b) { return a.from < b.from; });
  Length covered;
  Length reached;
  for (const Stretch& stretch : stretches) {
    covered += std::max(stretch.to, reached) - std::max(stretch.from, reached);
    reached = std::max(stretch.to, reached);
  }
  return covered;
}

}  // namespace

Length length_through(Point from, Point to, Shapes shapes, Shapes roads, Shapes walls) {
  std::vector<Stretch> either;
  add_stretches_inside(from, to, shapes, walls, either);
  if (either.empty()) return {};
  std::vector<Stretch> on_road;
  add_stretches_inside(from, to, roads, {}, on_road);
  either.insert(either.end(), on_road.begin(), on_road.end());
  return length_covered(either) - length_covered(on_road);
}

bool crosses(Point from, Point to, Shapes shapes) {
  const Bounds line = Bounds::of(from, to);
  const auto is_entered = [&](const Shape* shape) {
    if (!shape->bounds().near(line)) return false;
    const auto inside = stretch_inside(from, to, *shape);
    // A line that starts on a wall, or grazes a corner, may dip inside by a rounding or two.
    return inside && inside->length() > kRounding * 2;
  };
  if (std::ranges::any_of(shapes, is_entered)) return true;
  if (shapes.size() < 2) return false;
  // A line that ends in an inner corner has a shape on each side, but does not pass between them.
  const auto is_passed = [&](const Stretch& crack) {
    const Length end = kAcrossACrack * 2;
    return crack.to > end && crack.from < distance(from, to) - end;
  };
  return std::ranges::any_of(stretches_in_cracks(from, to, shapes, shapes), is_passed);
}

void gather_near(const std::vector<Shape>& shapes, const Bounds& bounds, Length gap,
                 std::vector<const Shape*>& gathered) {
  for (const Shape& shape : shapes) {
    if (shape.bounds().near(bounds, gap)) gathered.push_back(&shape);
  }
}

}  // namespace garrison
