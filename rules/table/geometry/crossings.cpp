#include "rules/table/geometry/crossings.h"

#include <algorithm>

namespace garrison {
namespace {

std::vector<Stretch> stretches_inside(Point from, Point to, std::span<const Shape* const> shapes) {
  const Bounds line = Bounds::of(from, to);
  std::vector<Stretch> stretches;
  for (const Shape* shape : shapes) {
    if (!shape->bounds().near(line)) continue;
    if (const auto stretch = stretch_inside(from, to, *shape)) stretches.push_back(*stretch);
  }
  return stretches;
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

Length length_through(Point from, Point to, std::span<const Shape* const> shapes,
                      std::span<const Shape* const> roads) {
  std::vector<Stretch> either = stretches_inside(from, to, shapes);
  if (either.empty()) return {};
  std::vector<Stretch> on_road = stretches_inside(from, to, roads);
  either.insert(either.end(), on_road.begin(), on_road.end());
  return length_covered(either) - length_covered(on_road);
}

void gather_near(const std::vector<Shape>& shapes, const Bounds& bounds, Length gap,
                 std::vector<const Shape*>& gathered) {
  for (const Shape& shape : shapes) {
    if (shape.bounds().near(bounds, gap)) gathered.push_back(&shape);
  }
}

}  // namespace garrison
