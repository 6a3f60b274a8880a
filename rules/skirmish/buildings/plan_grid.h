#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <vector>

#include "base/result.h"
#include "garrison/v1/scenario.pb.h"
#include "rules/table/movement/routes.h"

// S17: the squares of a ground plan.
namespace garrison::skirmish {

struct Square {
  int column = 0;
  int row = 0;

  friend constexpr auto operator<=>(Square, Square) = default;
};

Square square_of(const pb::Square& square);
// The steps between two squares, a diagonal step counting as one.
int steps_between(Square a, Square b);

struct Grid {
  int columns = 0;
  int rows = 0;

  static Grid of(const pb::Section& section);
  // The smallest grid of about the section's shape with so many squares, and room for a middle.
  static Grid fitting(const Rect& shape, int least_squares);

  [[nodiscard]] bool contains(Square square) const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::size_t index(Square square) const;
  // Every square, row by row.
  [[nodiscard]] std::vector<Square> squares() const;
  // The square inside a point on one of the section's walls.
  [[nodiscard]] Square inside(const Rect& shape, pb::Face face, Point on_wall) const;
};

// Which side stands on each square.
class Floor {
 public:
  Floor(Grid grid, const pb::Plan& plan);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  // The side whose model is on the square; unspecified if the square is empty.
  [[nodiscard]] Side at(Square square) const { return standing_[grid_.index(square)]; }
  [[nodiscard]] bool is_empty(Square square) const { return at(square) == pb::SIDE_UNSPECIFIED; }
  void put(Square square, Side side) { standing_[grid_.index(square)] = side; }
  void clear(Square square) { put(square, pb::SIDE_UNSPECIFIED); }

  [[nodiscard]] bool next_to_enemy(Square square, Side side) const;
  // The squares within so many steps, nearest first. A model passes friends, but not enemies.
  [[nodiscard]] std::vector<Square> reach(Square from, Side side, int steps) const;

 private:
  [[nodiscard]] std::vector<Square> around(Square square) const;

  Grid grid_;
  std::vector<Side> standing_;
};

// Checks that the square is on the plan, and that nobody stands there.
Result<> check_vacant(const Floor& floor, Square square);
pb::PlanModel& add_model(pb::Plan& plan, const pb::Unit& unit, Square square);
// The place in `Plan::models` of the model on a square, which must have one.
int index_on(const pb::Plan& plan, Square square);

}  // namespace garrison::skirmish

// The overloads for `Square` are in the outer namespace, or they would hide the table's.
namespace garrison {

pb::Square to_message(skirmish::Square square);
// "c1"
std::string to_text(skirmish::Square square);

}  // namespace garrison
