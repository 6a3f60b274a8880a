#pragma once

#include <cmath>
#include <cstdint>

#include "rules/table/geometry/geometry.h"

// The exact arithmetic under the geometry. The limit on a table's size keeps the square of a cross
// product within 64 bits.
namespace garrison {

using Wide = std::int64_t;

constexpr Wide dot(Point a, Point b) {
  return Wide{a.x} * b.x + Wide{a.y} * b.y;
}

// Positive if `b` lies anticlockwise of `a`.
constexpr Wide cross(Point a, Point b) {
  return Wide{a.x} * b.y - Wide{a.y} * b.x;
}

// Divides to the nearest whole number. Halves go away from zero, so that mirrored shapes round
// alike.
constexpr int divide_nearest(Wide top, Wide bottom) {
  if (bottom < 0) return divide_nearest(-top, -bottom);
  return static_cast<int>((top + (top < 0 ? -bottom : bottom) / 2) / bottom);
}

// The least whole number whose square is at least `square`. Floating point gives only a first
// guess.
inline int root_up(Wide square) {
  auto root = static_cast<Wide>(std::sqrt(static_cast<double>(square)));
  while (root * root < square) ++root;
  while (root > 0 && (root - 1) * (root - 1) >= square) --root;
  return static_cast<int>(root);
}

}  // namespace garrison
