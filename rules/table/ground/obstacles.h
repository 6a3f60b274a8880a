#pragma once

#include <span>
#include <vector>

#include "rules/table/geometry/outlines.h"
#include "rules/table/ground/terrain_kinds.h"

// T12, T13: walls, hedges, fences and streams, which are lines to be crossed.
namespace garrison {

// One straight length of an obstacle, with no gap in it.
struct Obstacle {
  const TerrainKind* kind = nullptr;
  Point from;
  Point to;
  Shape shape;
};

using Obstacles = std::span<const Obstacle>;

// The lengths that are left of a path once the roads have made their gaps.
std::vector<Obstacle> obstacles_along(Points path, Length width, const TerrainKind& kind,
                                      std::span<const Shape> roads);

// Each that a line crosses, in order. Two that touch where it crosses count as one (T2).
std::vector<const Obstacle*> obstacles_crossed(Point from, Point to, Obstacles obstacles);

}  // namespace garrison
