#include "rules/skirmish/buildings/plan_grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace garrison::skirmish {
namespace {

constexpr int kLeastSide = 3;
// Columns are named by letter.
constexpr int kMostColumns = 26;

// Which of `count` equal strips of a wall a point lies in, clockwise.
int strip_of(const Rect& shape, pb::Face face, Point on_wall, int count) {
  const Length wall = shape.length_of(face);
  const Length from_corner = shape.aside_of(face, on_wall) + wall / 2;
  return std::clamp(from_corner.hundredths * count / wall.hundredths, 0, count - 1);
}

}  // namespace

Square square_of(const pb::Square& square) {
  return {square.column(), square.row()};
}

int steps_between(Square a, Square b) {
  return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

Grid Grid::of(const pb::Section& section) {
  return {section.skirmish().columns(), section.skirmish().rows()};
}

Grid Grid::fitting(const Rect& shape, int least_squares) {
  Grid grid{kLeastSide, kLeastSide};
  while (grid.columns * grid.rows < least_squares) {
    const bool too_narrow = shape.depth * grid.columns <= shape.width * grid.rows;
    ++(too_narrow && grid.columns < kMostColumns ? grid.columns : grid.rows);
  }
  return grid;
}

bool Grid::contains(Square square) const {
  return square.column >= 0 && square.column < columns && square.row >= 0 && square.row < rows;
}

std::size_t Grid::size() const {
  return index({0, rows});
}

std::size_t Grid::index(Square square) const {
  const int place = square.row * columns + square.column;
  return static_cast<std::size_t>(place);
}

std::vector<Square> Grid::squares() const {
  std::vector<Square> all;
  all.reserve(size());
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) all.push_back({column, row});
  }
  return all;
}

Square Grid::inside(const Rect& shape, pb::Face face, Point on_wall) const {
  if (face == pb::FACE_FRONT) return {strip_of(shape, face, on_wall, columns), 0};
  if (face == pb::FACE_RIGHT) return {columns - 1, strip_of(shape, face, on_wall, rows)};
  if (face == pb::FACE_REAR) {
    return {columns - 1 - strip_of(shape, face, on_wall, columns), rows - 1};
  }
  return {0, rows - 1 - strip_of(shape, face, on_wall, rows)};
}

Floor::Floor(Grid grid, const pb::Plan& plan)
    : grid_(grid), standing_(grid.size(), pb::SIDE_UNSPECIFIED) {
  for (const pb::PlanModel& model : plan.models()) put(square_of(model.square()), model.side());
}

bool Floor::next_to_enemy(Square square, Side side) const {
  return std::ranges::any_of(around(square),
                             [&](Square next) { return at(next) == enemy_of(side); });
}

std::vector<Square> Floor::reach(Square from, Side side, int steps) const {
  if (steps < 0 || at(from) == enemy_of(side)) return {};
  std::vector<int> distance(grid_.size(), -1);
  distance[grid_.index(from)] = 0;
  std::vector<Square> found{from};
  for (std::size_t done = 0; done < found.size(); ++done) {
    const int so_far = distance[grid_.index(found[done])];
    if (so_far == steps) break;
    for (const Square next : around(found[done])) {
      if (distance[grid_.index(next)] >= 0 || at(next) == enemy_of(side)) continue;
      distance[grid_.index(next)] = so_far + 1;
      found.push_back(next);
    }
  }
  return found;
}

std::vector<Square> Floor::around(Square square) const {
  std::vector<Square> squares;
  squares.reserve(8);
  for (int row = square.row - 1; row <= square.row + 1; ++row) {
    for (int column = square.column - 1; column <= square.column + 1; ++column) {
      const Square next{column, row};
      if (next != square && grid_.contains(next)) squares.push_back(next);
    }
  }
  return squares;
}

Result<> check_vacant(const Floor& floor, Square square) {
  if (!floor.grid().contains(square)) {
    return refuse("S17", "{} is off the plan, which runs from a1 to {}", to_text(square),
                  to_text(Square{floor.grid().columns - 1, floor.grid().rows - 1}));
  }
  if (!floor.is_empty(square)) {
    return refuse("S17", "a model stands on {} already", to_text(square));
  }
  return {};
}

pb::PlanModel& add_model(pb::Plan& plan, const pb::Unit& unit, Square square) {
  pb::PlanModel& model = *plan.add_models();
  model.set_unit(unit.id());
  model.set_side(unit.side());
  *model.mutable_square() = to_message(square);
  return model;
}

int index_on(const pb::Plan& plan, Square square) {
  for (int i = 0; i < plan.models_size(); ++i) {
    if (square_of(plan.models(i).square()) == square) return i;
  }
  throw std::logic_error("no model stands on that square");
}

}  // namespace garrison::skirmish

namespace garrison {

pb::Square to_message(skirmish::Square square) {
  pb::Square message;
  message.set_column(square.column);
  message.set_row(square.row);
  return message;
}

std::string to_text(skirmish::Square square) {
  if (square.column < 0 || square.column >= skirmish::kMostColumns || square.row < 0) {
    return fmt::format("column {}, row {}", square.column, square.row);
  }
  return fmt::format("{}{}", static_cast<char>('a' + square.column), square.row + 1LL);
}

}  // namespace garrison
