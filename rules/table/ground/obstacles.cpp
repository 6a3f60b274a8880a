#include "rules/table/ground/obstacles.h"

#include <algorithm>
#include <utility>

#include "rules/table/geometry/arithmetic.h"

namespace garrison {
namespace {

// A road makes a gap only where it lies on both sides, so a hedge along its edge stays whole.
std::vector<Stretch> gaps_in(Point from, Point to, std::span<const Shape> roads) {
  const Point left = along({}, {from.y - to.y, to.x - from.x}, kTouching + kRounding);
  const Bounds leg = Bounds::of(from, to);
  std::vector<Stretch> lefts;
  std::vector<Stretch> rights;
  for (const Shape& road : roads) {
    if (!road.bounds().near(leg, kTouching * 2)) continue;
    if (const auto stretch = stretch_inside(from + left, to + left, road))
      lefts.push_back(*stretch);
    if (const auto stretch = stretch_inside(from - left, to - left, road))
      rights.push_back(*stretch);
  }
  std::vector<Stretch> gaps;
  for (const Stretch& one : lefts) {
    for (const Stretch& other : rights) {
      const Stretch both{std::max(one.from, other.from), std::min(one.to, other.to)};
      if (both.length() > Length{}) gaps.push_back(both);
    }
  }
  std::ranges::stable_sort(gaps, {}, &Stretch::from);
  return gaps;
}

}  // namespace

std::vector<Obstacle> obstacles_along(Points path, Length width, const TerrainKind& kind,
                                      std::span<const Shape> roads) {
  std::vector<Obstacle> obstacles;
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    // Each leg runs on a little, which closes the crack between two that touch (T2).
    const Length overrun = kTouching / 2 + Length{1};
    const Point from = along(path[leg - 1], path[leg], -overrun);
    const Point to = along(path[leg], path[leg - 1], -overrun);
    Length reached;
    const auto add_up_to = [&](Length end) {
      if (end - reached <= kTouching * 2) return;
      const Point a = along(from, to, reached);
      const Point b = along(from, to, end);
      obstacles.push_back({&kind, a, b, strip_between(a, b, width)});
    };
    for (const Stretch& gap : gaps_in(from, to, roads)) {
      add_up_to(gap.from);
      reached = std::max(reached, gap.to);
    }
    add_up_to(distance(from, to));
  }
  return obstacles;
}

std::vector<const Obstacle*> obstacles_crossed(Point from, Point to, Obstacles obstacles) {
  const Bounds line = Bounds::of(from, to);
  std::vector<std::pair<Length, const Obstacle*>> found;
  for (const Obstacle& obstacle : obstacles) {
    if (!obstacle.shape.bounds().near(line) || !lines_cross(from, to, obstacle.from, obstacle.to))
      continue;
    const Point way = obstacle.to - obstacle.from;
    const Wide before = cross(way, obstacle.from - from);
    found.emplace_back(
        Length{divide_nearest(before * distance(from, to).hundredths, cross(way, to - from))},
        &obstacle);
  }
  std::ranges::stable_sort(found, {}, &std::pair<Length, const Obstacle*>::first);
  std::vector<const Obstacle*> crossed;
  for (std::size_t index = 0; index < found.size(); ++index) {
    if (index == 0 || found[index].first - found[index - 1].first > kTouching * 2)
      crossed.push_back(found[index].second);
  }
  return crossed;
}

}  // namespace garrison
