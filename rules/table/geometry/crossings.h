#pragma once

#include <span>
#include <vector>

#include "rules/table/geometry/geometry.h"

// T3: how much terrain a straight line crosses, for movement and for sight.
namespace garrison {

// How much of a line lies in any of the shapes and on none of the roads.
Length length_through(Point from, Point to, std::span<const Shape* const> shapes,
                      std::span<const Shape* const> roads);
// Adds to `gathered` each of the shapes that may lie within `gap` of the bounds.
void gather_near(const std::vector<Shape>& shapes, const Bounds& bounds, Length gap,
                 std::vector<const Shape*>& gathered);

}  // namespace garrison
