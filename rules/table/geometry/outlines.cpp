#include "rules/table/geometry/outlines.h"

#include <algorithm>

#include "rules/table/geometry/arithmetic.h"

namespace garrison {
namespace {

using Corners = std::vector<Point>;

// Positive for a turn to the left, and negative for one to the right.
Wide turn_at(Point before, Point corner, Point after) {
  return cross(corner - before, after - corner);
}

Point corner_after(Points outline, std::size_t index, std::size_t places = 1) {
  return outline[(index + places) % outline.size()];
}

Corners clockwise(Points outline) {
  Wide twice_area = 0;
  for (std::size_t index = 0; index < outline.size(); ++index)
    twice_area += cross(outline[index], corner_after(outline, index));
  Corners corners(outline.begin(), outline.end());
  if (twice_area > 0) std::ranges::reverse(corners);
  return corners;
}

bool lies_on(Point from, Point to, Point point) {
  return turn_at(from, to, point) == 0 && dot(from - point, to - point) <= 0;
}

// The corner that starts a triangle which can be cut off a clockwise outline.
std::optional<std::size_t> corner_to_cut(const Corners& outline) {
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Point a = outline[index];
    const Point b = corner_after(outline, index);
    const Point c = corner_after(outline, index, 2);
    const auto is_inside = [&](Point point) {
      return point != a && point != b && point != c && turn_at(a, b, point) <= 0 &&
             turn_at(b, c, point) <= 0 && turn_at(c, a, point) <= 0;
    };
    const Wide turn = turn_at(a, b, c);
    if (turn == 0 || (turn < 0 && std::ranges::none_of(outline, is_inside))) return index;
  }
  return std::nullopt;
}

bool is_convex(const Corners& corners) {
  for (std::size_t index = 0; index < corners.size(); ++index) {
    if (turn_at(corners[index], corner_after(corners, index), corner_after(corners, index, 2)) > 0)
      return false;
  }
  return true;
}

// Adds a triangle to a piece that it shares an edge with, if that stays a shape.
bool join_triangle(Corners& piece, const Corners& triangle) {
  if (piece.size() == Shape::kMostCorners) return false;
  for (std::size_t edge = 0; edge < piece.size(); ++edge) {
    for (std::size_t side = 0; side < triangle.size(); ++side) {
      if (piece[edge] != corner_after(triangle, side) ||
          corner_after(piece, edge) != triangle[side])
        continue;
      Corners joined = piece;
      joined.insert(joined.begin() + static_cast<std::ptrdiff_t>(edge) + 1,
                    corner_after(triangle, side, 2));
      if (!is_convex(joined)) return false;
      piece = std::move(joined);
      return true;
    }
  }
  return false;
}

// Half of a width, to the left of the way from one point to another.
Point half_width_left(Point from, Point to, Length width) {
  const Wide twice_length = 2 * Wide{distance(from, to).hundredths};
  return {divide_nearest(Wide{from.y - to.y} * width.hundredths, twice_length),
          divide_nearest(Wide{to.x - from.x} * width.hundredths, twice_length)};
}

}  // namespace

std::vector<Point> from_message(const google::protobuf::RepeatedPtrField<pb::Point>& points) {
  std::vector<Point> list;
  list.reserve(points.size());
  for (const pb::Point& point : points) list.push_back(from_message(point));
  return list;
}

Rect rect_round(Points points, Length least) {
  Bounds bounds{points.front(), points.front()};
  for (const Point point : points) bounds = bounds.including(point);
  const Point size = bounds.high - bounds.low;
  return {bounds.low + Point{size.x / 2, size.y / 2}, std::max(Length{size.x}, least),
          std::max(Length{size.y}, least)};
}

std::optional<Point> where_it_crosses_itself(Points outline) {
  for (std::size_t first = 0; first < outline.size(); ++first) {
    const Point from = outline[first];
    const Point to = corner_after(outline, first);
    for (std::size_t places = 2; places < outline.size(); ++places) {
      const Point corner = corner_after(outline, first, places);
      if (lies_on(from, to, corner)) return corner;
      const Point next = corner_after(outline, first, places + 1);
      const bool is_neighbour = places + 1 == outline.size();
      if (is_neighbour || !lines_cross(from, to, corner, next)) continue;
      const Wide before = std::abs(turn_at(corner, next, from));
      const Wide whole = before + std::abs(turn_at(corner, next, to));
      return from + Point{divide_nearest((to.x - from.x) * before, whole),
                          divide_nearest((to.y - from.y) * before, whole)};
    }
  }
  return std::nullopt;
}

// Triangles are cut off one at a time, and joined into fewer shapes where they can be.
std::vector<Shape> shapes_of_outline(Points outline) {
  Corners rest = clockwise(outline);
  std::vector<Corners> pieces;
  while (rest.size() >= 3) {
    const std::optional<std::size_t> first = corner_to_cut(rest);
    if (!first) break;
    const Corners triangle{rest[*first], corner_after(rest, *first), corner_after(rest, *first, 2)};
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>((*first + 1) % rest.size()));
    if (turn_at(triangle[0], triangle[1], triangle[2]) == 0) continue;
    const auto takes_it = [&](Corners& piece) { return join_triangle(piece, triangle); };
    if (std::ranges::none_of(pieces, takes_it)) pieces.push_back(triangle);
  }
  std::vector<Shape> shapes;
  shapes.reserve(pieces.size());
  for (const Corners& piece : pieces) shapes.emplace_back(piece);
  return shapes;
}

Shape strip_between(Point from, Point to, Length width) {
  const Point left = half_width_left(from, to, width);
  return Shape(std::array{from + left, to + left, to - left, from - left});
}

std::vector<Shape> shapes_of_path(Points path, Length width) {
  std::vector<Shape> shapes;
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const Point joint = path[leg];
    shapes.push_back(strip_between(path[leg - 1], joint, width));
    if (leg + 1 == path.size()) break;
    const Point in = half_width_left(path[leg - 1], joint, width);
    const Point out = half_width_left(joint, path[leg + 1], width);
    // At a slight bend the two strips touch (T2), and the piece would be a sliver.
    if (std::min(distance(in, out), distance(in, Point{} - out)) <= kRounding * 2) continue;
    shapes.emplace_back(clockwise(std::array{joint + in, joint + out, joint - in, joint - out}));
  }
  return shapes;
}

PointOnPath nearest_on_path(Points path, Point point) {
  PointOnPath nearest{path.front()};
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const Point from = path[leg - 1];
    const Wide whole = std::max(distance(from, path[leg]).hundredths, 1);
    const Wide ahead = std::clamp<Wide>(dot(point - from, path[leg] - from) / whole, 0, whole);
    const Point at = along(from, path[leg], {static_cast<int>(ahead)});
    if (leg == 1 || distance(at, point) < distance(nearest.at, point))
      nearest = {at, bearing(from, path[leg])};
  }
  return nearest;
}

bool encloses(Points outline, Point point) {
  bool inside = false;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Point from = outline[index];
    const Point to = corner_after(outline, index);
    const bool rises = to.y > point.y;
    if ((from.y > point.y) != rises && (turn_at(from, to, point) > 0) == rises) inside = !inside;
  }
  return inside;
}

bool lines_cross(Point from, Point to, Point a, Point b) {
  return (turn_at(a, b, from) >= 0) != (turn_at(a, b, to) >= 0) &&
         (turn_at(from, to, a) >= 0) != (turn_at(from, to, b) >= 0);
}

}  // namespace garrison
