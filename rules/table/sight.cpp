#include "rules/table/sight.h"

#include <algorithm>

#include "rules/table/movement.h"

namespace garrison {
namespace {

std::vector<Point> centre_and_corners(const Rect& rect) {
  const Shape shape = rect;
  std::vector<Point> points{rect.centre};
  points.insert(points.end(), shape.corners().begin(), shape.corners().end());
  return points;
}

Bounds bounds_of_lines(const Vantage& viewer, const Vantage& target) {
  Bounds bounds{viewer.points.at(0), viewer.points.at(0)};
  for (const Vantage* end : {&viewer, &target}) {
    for (const Point point : end->points) bounds = bounds.including(point);
  }
  return bounds;
}

// Everything that could come between two vantages.
class Screen {
 public:
  Screen(const Board& board, const Vantage& viewer, const Vantage& target)
      : woods_limit_(board.table().house().sight_through_woods) {
    const Table& table = board.table();
    const Bounds bounds = bounds_of_lines(viewer, target);
    const int height = std::max(viewer.height, target.height);

    for (const pb::Section& section : table.scenario().sections()) {
      const SectionId id = id_of(section);
      if (id != viewer.section && id != target.section && table.shape(id).bounds().near(bounds) &&
          static_cast<int>(section.storeys()) >= height && board.stands(id)) {
        solid_.push_back(table.shape(id));
      }
    }
    if (height == 0) {
      for (const pb::Part& part : board.parts()) {
        if (is_inside(part) || id_of(part) == viewer.part || id_of(part) == target.part) continue;
        const Shape shape = from_message(part.footprint());
        if (shape.bounds().near(bounds)) solid_.push_back(shape);
      }
    }
    if (table.house().woods_storeys >= height) {
      gather_near(table.woods(), bounds, {}, woods_);
      gather_near(table.roads(), bounds, {}, roads_);
    }
  }

  [[nodiscard]] bool blocks(Point from, Point to) const {
    const Bounds line = Bounds::of(from, to);
    const auto is_crossed = [&](const Shape& shape) {
      if (!shape.bounds().near(line)) return false;
      const auto inside = stretch_inside(from, to, shape);
      // A line that starts on a wall, or grazes a corner, may dip inside by a rounding or two.
      return inside && inside->length() > kRounding * 2;
    };
    return std::any_of(solid_.begin(), solid_.end(), is_crossed) ||
           length_through(from, to, woods_, roads_) > woods_limit_;
  }

 private:
  Length woods_limit_;
  std::vector<Shape> solid_;
  std::vector<const Shape*> woods_;
  std::vector<const Shape*> roads_;
};

}  // namespace

Vantage eye_of(const pb::Part& in_the_open, bool all_round) {
  const Rect footprint = from_message(in_the_open.footprint());
  return {.points = {all_round ? footprint.centre : footprint.off(pb::FACE_FRONT)},
          .part = id_of(in_the_open)};
}

Vantage outline_of(const pb::Part& in_the_open) {
  return {.points = centre_and_corners(from_message(in_the_open.footprint())),
          .part = id_of(in_the_open)};
}

Vantage outline_of(const Table& table, SectionId section) {
  return {.points = centre_and_corners(table.rect(section)), .section = section};
}

bool sees(const Board& board, const Vantage& viewer, const Vantage& target) {
  const Screen screen(board, viewer, target);
  for (const Point eye : viewer.points) {
    for (const Point point : target.points) {
      if (!screen.blocks(eye, point)) return true;
    }
  }
  return false;
}

}  // namespace garrison
