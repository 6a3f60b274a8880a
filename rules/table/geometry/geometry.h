#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/result.h"
#include "garrison/v1/basics.pb.h"
#include "rules/table/geometry/length.h"

// T1, T2: plane geometry in whole numbers. Angles are compass degrees.
namespace garrison {

// Corners of a turned rectangle are rounded to hundredths, so shapes meant to touch may overlap or
// part by this much.
inline constexpr Length kRounding{2};
// T2: things no farther apart than this touch, and nothing passes between them. It is more than
// `kRounding`, because a designer rounds each centre too.
inline constexpr Length kTouching{10};

// In hundredths of an inch, east and north of the table's south-west corner.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

inline constexpr int kQuarterTurn = 90;
inline constexpr int kAboutTurn = 180;

// The same direction, as 0 to 359 degrees.
constexpr int normal_angle(int degrees) {
  return (degrees % 360 + 360) % 360;
}
// The smaller turn from one bearing to another, 0..180.
int angle_between(int a, int b);
// The direction from one point to another, to the nearest degree; 0 if the points are the same.
int bearing(Point from, Point to);
int bearing_of(pb::Edge edge);
// The point `length` away on a bearing. Rounding never takes it farther, so that a full move in any
// direction is legal.
Point step(Point from, int bearing, Length length);
// The point `length` along the line from one point to another.
Point along(Point from, Point to, Length length);

inline constexpr std::array kFaces{pb::FACE_FRONT, pb::FACE_RIGHT, pb::FACE_REAR, pb::FACE_LEFT};

// An upright box, for ruling things out cheaply.
struct Bounds {
  Point low;
  Point high;

  static Bounds of(Point a, Point b) { return Bounds{a, a}.including(b); }
  [[nodiscard]] Bounds including(Point point) const {
    return {{std::min(low.x, point.x), std::min(low.y, point.y)},
            {std::max(high.x, point.x), std::max(high.y, point.y)}};
  }
  // False only if everything in one box is more than `gap` from everything in the other.
  [[nodiscard]] bool near(const Bounds& other, Length gap = {}) const {
    return low.x - gap.hundredths <= other.high.x && other.low.x <= high.x + gap.hundredths &&
           low.y - gap.hundredths <= other.high.y && other.low.y <= high.y + gap.hundredths;
  }
};

struct Rect {
  Point centre;
  Length width;
  Length depth;
  int facing = 0;

  friend bool operator==(const Rect&, const Rect&) = default;

  // The point so far to the right of the centre and so far ahead of it.
  [[nodiscard]] Point at(Length right, Length ahead) const;
  // The bearing on which a face looks out.
  [[nodiscard]] int outward(pb::Face face) const;
  [[nodiscard]] Length length_of(pb::Face face) const;
  // A point `out` from a face, and `aside` clockwise from its middle.
  [[nodiscard]] Point point_off_face(pb::Face face, Length out = {}, Length aside = {}) const;
  // How far clockwise from a face's middle a point lies, measured along the face.
  [[nodiscard]] Length aside_of(pb::Face face, Point point) const;
  // The two arguments of `at` that give a point.
  [[nodiscard]] Length right_of(Point point) const { return aside_of(pb::FACE_FRONT, point); }
  [[nodiscard]] Length ahead_of(Point point) const { return aside_of(pb::FACE_LEFT, point); }
  [[nodiscard]] Rect moved_to(Point point) const { return {point, width, depth, facing}; }
  // A box that holds it at any facing, and costs much less than its shape.
  [[nodiscard]] Bounds loose_bounds() const {
    const int reach = ((width + depth) / 2 + kRounding).hundredths;
    return {centre - Point{reach, reach}, centre + Point{reach, reach}};
  }
};

// A convex polygon with its corners clockwise: a rectangle, or what a road leaves of one.
class Shape {
 public:
  static constexpr std::size_t kMostCorners = 8;

  Shape(const Rect& rect);  // NOLINT(google-explicit-constructor): a rectangle is a shape
  explicit Shape(std::span<const Point> corners);

  [[nodiscard]] std::span<const Point> corners() const { return {corners_.data(), count_}; }
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  [[nodiscard]] Shape moved_by(Point way) const;
  // A point on the outline counts as inside.
  [[nodiscard]] bool contains(Point point) const;
  // Whether all of `other` is inside, to within `kRounding`.
  [[nodiscard]] bool contains(const Shape& other) const;

 private:
  std::array<Point, kMostCorners> corners_{};
  std::size_t count_ = 0;
  Bounds bounds_;
};

// Distances run edge to edge and are rounded up, so `distance(a, b) <= limit` is exact.
Length distance(Point a, Point b);
Length distance(const Shape& shape, Point point);
Length distance(const Shape& a, const Shape& b);
bool within(const Shape& a, const Shape& b, Length limit);
// Most rectangles are too far off for their shapes to be worth making.
inline bool within(const Shape& a, const Rect& b, Length limit) {
  return a.bounds().near(b.loose_bounds(), limit) && within(a, Shape(b), limit);
}
// Shapes that only touch do not overlap.
bool overlap(const Shape& a, const Shape& b);
// One shape must move at least this far, in any direction, to get clear of the other; 0 if the two
// do not overlap.
Length way_out_of_overlap(const Shape& a, const Shape& b);
// Whether any point of the line is less than `gap` from the shape.
bool passes_nearer(Point from, Point to, const Shape& shape, Length gap);

// Part of a line, measured from its start.
struct Stretch {
  Length from;
  Length to;

  [[nodiscard]] Length length() const { return to - from; }
};
// The part of a line that lies in a shape, if any does.
std::optional<Stretch> stretch_inside(Point from, Point to, const Shape& shape);

// What is left of `shape` outside `cut`, less any slivers.
std::vector<Shape> subtract(const Shape& shape, const Shape& cut);
// Points about `gap` outside the shape's corners, at which a route round the shape turns.
std::vector<Point> turning_points(const Shape& shape, Length gap);

inline Point from_message(const pb::Point& point) {
  return {point.x(), point.y()};
}
inline Rect from_message(const pb::Rect& rect) {
  return {from_message(rect.centre()), {rect.width()}, {rect.depth()}, rect.facing()};
}
pb::Point to_message(Point point);
pb::Rect to_message(const Rect& rect);

}  // namespace garrison
