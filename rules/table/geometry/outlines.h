#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/table/geometry/geometry.h"

// T10: paths and outlines, and the convex shapes that the other rules see them as.
namespace garrison {

using Points = std::span<const Point>;

std::vector<Point> from_message(const google::protobuf::RepeatedPtrField<pb::Point>& points);

// The upright rectangle round the points, at least `least` each way.
Rect rect_round(Points points, Length least);

// A point at which two edges of a closed outline meet, but for neighbours at their shared corner.
std::optional<Point> where_it_crosses_itself(Points outline);

// Shapes that together cover an outline which does not cross itself.
std::vector<Shape> shapes_of_outline(Points outline);

// A strip from one point to another, which must differ.
Shape strip_between(Point from, Point to, Length width);
// Shapes that together cover a path: a strip for each leg, and a piece to fill each bend.
std::vector<Shape> shapes_of_path(Points path, Length width);

struct PointOnPath {
  Point at;
  // The direction of the leg that it is on.
  int bearing = 0;
};

// The point of a path that is nearest to another point.
PointOnPath nearest_on_path(Points path, Point point);
bool encloses(Points outline, Point point);

// Whether the line from `from` to `to` crosses that from `a` to `b`. A point on either line counts
// as being to its left, so that a crossing at a joint is counted once.
bool lines_cross(Point from, Point to, Point a, Point b);

}  // namespace garrison
