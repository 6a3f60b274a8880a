#include "clients/cli/map/projection.h"

#include <algorithm>
#include <cmath>

namespace garrison::cli {
namespace {

constexpr double kCellAspect = 2;
constexpr Size kLeastGrid{.columns = 12, .rows = 6};
constexpr int kLeastColumnsPerTick = 6;

double cell_width_for(const Bounds& window, Size room) {
  const Point span = window.high - window.low;
  const double columns = std::max(room.columns, kLeastGrid.columns) - 1;
  const double rows = std::max(room.rows, kLeastGrid.rows) - 1;
  return std::max({span.x / columns, span.y / rows / kCellAspect, 1.0});
}

// As `encloses`, but for the middle of a cell, which need not lie on a whole hundredth of an inch.
// It is inside if a ray to the west crosses an odd number of edges.
bool encloses_middle(std::span<const Point> corners, double x, double y) {
  bool inside = false;
  Point last = corners.back();
  for (const Point next : corners) {
    if ((last.y > y) != (next.y > y) &&
        last.x + (y - last.y) * (next.x - last.x) / (next.y - last.y) <= x) {
      inside = !inside;
    }
    last = next;
  }
  return inside;
}

}  // namespace

Projection::Projection(Bounds window, Size room)
    : window_(window), cell_width_(cell_width_for(window, room)) {}

Size Projection::size() const {
  const Cell last = cell_of({window_.high.x, window_.low.y});
  return {.columns = last.column + 1, .rows = last.row + 1};
}

Length Projection::tick() const {
  for (const int whole : {1, 2, 3, 6, 12, 24}) {
    if (inches(whole).hundredths >= cell_width_ * kLeastColumnsPerTick) return inches(whole);
  }
  return inches(48);
}

Cell Projection::cell_of(Point point) const {
  return {static_cast<int>(std::lround((point.x - window_.low.x) / cell_width_)),
          static_cast<int>(std::lround((window_.high.y - point.y) / cell_width_ / kCellAspect))};
}

Point Projection::point_at(Cell cell) const {
  return {window_.low.x + static_cast<int>(cell.column * cell_width_),
          window_.high.y - static_cast<int>(cell.row * cell_width_ * kCellAspect)};
}

Cell Projection::dot_of(Point point) const {
  const double column = (point.x - window_.low.x) / cell_width_ + 0.5;
  const double row = (window_.high.y - point.y) / cell_width_ / kCellAspect + 0.5;
  return {static_cast<int>(std::floor(column * kDotsPerCell.columns)),
          static_cast<int>(std::floor(row * kDotsPerCell.rows))};
}

std::vector<Cell> Projection::cells_in(std::span<const Point> corners) const {
  if (corners.empty()) return {};
  const auto [west, east] = std::ranges::minmax(corners, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(corners, {}, &Point::y);
  const Cell first = cell_of({std::max(west.x, window_.low.x), std::min(north.y, window_.high.y)});
  const Cell last = cell_of({std::min(east.x, window_.high.x), std::max(south.y, window_.low.y)});

  std::vector<Cell> cells;
  for (int row = first.row; row <= last.row; ++row) {
    for (int column = first.column; column <= last.column; ++column) {
      // Cells on the window's edge are sampled just inside it, where ground that reaches it lies.
      const double x = std::min(window_.low.x + column * cell_width_, window_.high.x - 1.0);
      const double y = std::max(window_.high.y - row * cell_width_ * kCellAspect - 1,
                                static_cast<double>(window_.low.y));
      if (encloses_middle(corners, x, y)) cells.push_back({column, row});
    }
  }
  return cells;
}

std::vector<Cell> Projection::cells_under(const Rect& rect) const {
  std::vector<Cell> cells = cells_in(Shape(rect).corners());
  const bool is_wide = rect.width > rect.depth;
  const Length inset = -std::min(rect.width, rect.depth) / 2;
  const Cell from = cell_of(rect.point_off_face(is_wide ? pb::FACE_LEFT : pb::FACE_FRONT, inset));
  const Cell to = cell_of(rect.point_off_face(is_wide ? pb::FACE_RIGHT : pb::FACE_REAR, inset));
  std::ranges::copy(cells_between(from, to), std::back_inserter(cells));
  return cells;
}

}  // namespace garrison::cli
