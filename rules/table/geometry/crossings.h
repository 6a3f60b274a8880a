#pragma once

#include <span>
#include <vector>

#include "rules/table/geometry/geometry.h"

// T2, T3: what a straight line crosses, for movement and for sight. Shapes that touch count as one,
// so a line that runs along the crack between them is inside.
namespace garrison {

using Shapes = std::span<const Shape* const>;

// How much of a line lies in any of the shapes and on none of the roads. A crack between a shape
// and one of the `walls` counts as part of the shape.
Length length_through(Point from, Point to, Shapes shapes, Shapes roads, Shapes walls = {});

// Whether a line goes through any of the shapes, or between two that touch. It may start or end on
// an outline, and may graze one.
bool crosses(Point from, Point to, Shapes shapes);

// Adds to `gathered` each of the shapes that may lie within `gap` of the bounds.
void gather_near(const std::vector<Shape>& shapes, const Bounds& bounds, Length gap,
                 std::vector<const Shape*>& gathered);

}  // namespace garrison
