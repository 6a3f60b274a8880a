#pragma once

#include <optional>
#include <vector>

#include "rules/table/movement/route_blockers.h"
#include "rules/table/state/view.h"

namespace garrison {

// T4: the open ground of a table before the battle, as regions between which no march leads.
// Regions are numbered from 0.
class Regions {
 public:
  // A region too small to have a corner or a point of the grid is found only if one of `wanted`
  // lies in it.
  Regions(const Layout& layout, const std::vector<Point>& wanted);

  [[nodiscard]] int count() const { return static_cast<int>(sizes_.size()); }
  // Grows with the region's area.
  [[nodiscard]] int size(int region) const { return sizes_.at(region); }
  // None for a point from which troops could march nowhere.
  [[nodiscard]] std::optional<int> at(Point point) const;
  // The regions that lie at least partly in the area.
  [[nodiscard]] std::vector<int> within(const Shape& area) const;

  // Points of an area to list as `wanted`, so that `within` knows of even a narrow one.
  static std::vector<Point> points_of(const Rect& area);

 private:
  // A point in the open, joined to every other that a short, straight march reaches.
  struct Node {
    Point point;
    int region = 0;
  };

  View empty_table_;
  std::vector<Node> nodes_;
  std::vector<int> sizes_;
};

}  // namespace garrison
