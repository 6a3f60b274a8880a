#include "rules/table/sight/line_of_sight.h"

#include <algorithm>

#include "rules/table/geometry/crossings.h"
#include "rules/table/state/gateways.h"

namespace garrison {
namespace {

std::vector<Point> centre_and_corners(const Rect& rect) {
  const Shape shape = rect;
  const std::span<const Point> corners = shape.corners();
  return {rect.centre, corners[0], corners[1], corners[2], corners[3]};
}

Bounds bounds_of_lines(const SightEnd& viewer, const SightEnd& target) {
  Bounds bounds{viewer.points.at(0), viewer.points.at(0)};
  for (const SightEnd* end : {&viewer, &target}) {
    for (const Point point : end->points) bounds = bounds.including(point);
  }
  return bounds;
}

// Everything that could come between the two ends of a line of sight.
class SightBlockers {
 public:
  SightBlockers(const Position& position, const SightEnd& viewer, const SightEnd& target)
      : woods_limit_(position.layout().house().sight_through_woods) {
    const Layout& layout = position.layout();
    const Bounds bounds = bounds_of_lines(viewer, target);
    const auto is_near = [&](const Shape& shape) { return shape.bounds().near(bounds, kTouching); };
    const Ground& ground = layout.ground();
    const int height = std::max(ground.height_at(viewer.centre) + viewer.height,
                                ground.height_at(target.centre) + target.height);
    const auto is_as_high = [&](const pb::Rect& place, std::uint32_t storeys) {
      return ground.height_at(from_message(place.centre())) + static_cast<int>(storeys) >= height;
    };
    for (const pb::Section& section : layout.scenario().sections()) {
      const SectionId id = id_of(section);
      if (id != viewer.section && id != target.section && is_near(layout.shape(id)) &&
          is_as_high(section.shape(), section.storeys()) && position.stands(id)) {
        for (const Shape& solid : solid_parts_of(position, id)) solid_.push_back(&solid);
      }
    }
    for (const pb::Part& part : position.parts()) {
      if (!takes_up_ground(part) || id_of(part) == viewer.part || id_of(part) == target.part)
        continue;
      const Rect rect = from_message(part.footprint());
      if (!rect.loose_bounds().near(bounds, kTouching)) continue;
      const Shape shape = rect;
      if (is_near(shape) && is_as_high(part.footprint(), 0)) troops_.push_back(shape);
    }
    for (const Shape& shape : troops_) solid_.push_back(&shape);
    for (const Ground::Raised& hill : ground.hills()) {
      if (hill.height > height && is_near(hill.shape)) solid_.push_back(&hill.shape);
    }
    for (const Ground::Raised& wood : ground.woods()) {
      if (wood.height + layout.house().woods_storeys >= height && is_near(wood.shape))
        woods_.push_back(&wood.shape);
    }
    // T3: a road cancels the woods under it.
    if (!woods_.empty()) gather_near(ground.roads(), bounds, kTouching, roads_);
  }

  [[nodiscard]] bool block(Point from, Point to) const {
    return crosses(from, to, solid_) ||
           length_through(from, to, woods_, roads_, solid_) > woods_limit_;
  }

 private:
  Length woods_limit_;
  std::vector<Shape> troops_;
  std::vector<const Shape*> solid_;
  std::vector<const Shape*> woods_;
  std::vector<const Shape*> roads_;
};

}  // namespace

SightEnd eye_of(const pb::Part& in_the_open, bool all_round) {
  const Rect footprint = from_message(in_the_open.footprint());
  return {.points = {all_round ? footprint.centre : footprint.point_off_face(pb::FACE_FRONT)},
          .centre = footprint.centre,
          .part = host_or_self(in_the_open)};
}

SightEnd outline_of(const pb::Part& in_the_open) {
  return {.points = centre_and_corners(from_message(in_the_open.footprint())),
          .centre = from_message(in_the_open.footprint().centre()),
          .part = host_or_self(in_the_open)};
}

SightEnd outline_of(const Layout& layout, SectionId section) {
  return {.points = centre_and_corners(layout.rect(section)),
          .centre = layout.rect(section).centre,
          .section = section};
}

bool sees(const Position& position, const SightEnd& viewer, const SightEnd& target) {
  const SightBlockers blockers(position, viewer, target);
  for (const Point eye : viewer.points) {
    for (const Point point : target.points) {
      if (!blockers.block(eye, point)) return true;
    }
  }
  return false;
}

}  // namespace garrison
