#pragma once

#include <vector>

#include "rules/table/ground/obstacles.h"

namespace garrison {

// The convex shapes that cover a piece of terrain, whichever way it is given. Throws
// std::invalid_argument for one that no scenario file makes, as it may come from a match file.
std::vector<Shape> shapes_of(const pb::Terrain& terrain);

// T3, T10 to T13: a scenario's terrain, sorted by what it does.
class Ground {
 public:
  // Part of a hill or a wood, and the height of the ground there.
  struct Raised {
    Shape shape;
    int height = 0;
  };

  explicit Ground(const pb::Scenario& scenario);

  // A road cancels the terrain under it. The water and obstacles have their gaps cut out already.
  [[nodiscard]] const std::vector<Shape>& water() const { return water_; }
  [[nodiscard]] const std::vector<Raised>& woods() const { return woods_; }
  // The woods and the rough.
  [[nodiscard]] const std::vector<Shape>& difficult() const { return difficult_; }
  [[nodiscard]] const std::vector<Shape>& roads() const { return roads_; }
  [[nodiscard]] const std::vector<Raised>& hills() const { return hills_; }
  [[nodiscard]] Obstacles obstacles() const { return obstacles_; }

  [[nodiscard]] bool in_woods(Point point) const;
  [[nodiscard]] bool is_difficult(Point point) const;
  // In storeys.
  [[nodiscard]] int height_at(Point point) const;
  [[nodiscard]] bool is_lower(Point point, Point than) const {
    return height_at(point) < height_at(than);
  }

 private:
  std::vector<Shape> water_;
  std::vector<Raised> woods_;
  std::vector<Shape> difficult_;
  std::vector<Shape> roads_;
  std::vector<Raised> hills_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace garrison
