#include "clients/cli/text/canvas.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace garrison::cli {
namespace {

constexpr std::uint8_t kUp = 1;
constexpr std::uint8_t kRight = 2;
constexpr std::uint8_t kDown = 4;
constexpr std::uint8_t kLeft = 8;
// The box characters, indexed by the sum of the directions in which their lines run.
constexpr std::u32string_view kJoints = U" │─└││┌├─┘─┴┐┤┬┼";

// Where a label may go, relative to where it belongs: the least misleading first.
std::vector<Cell> label_shifts() {
  constexpr int kMostRows = 3;
  std::vector<Cell> shifts;
  for (int row = -kMostRows; row <= kMostRows; ++row) {
    for (int column = -2 * kMostRows; column <= 2 * kMostRows; ++column) {
      shifts.push_back({column, row});
    }
  }
  std::ranges::stable_sort(shifts, {}, [](Cell shift) {
    return shift.column * shift.column + 5 * shift.row * shift.row;
  });
  return shifts;
}

}  // namespace

Canvas::Canvas(Size size)
    : size_(size), spots_(static_cast<std::size_t>(size.columns) * size.rows) {}

bool Canvas::contains(Cell cell) const {
  return cell.column >= 0 && cell.column < size_.columns && cell.row >= 0 && cell.row < size_.rows;
}

bool Canvas::is_blank(Cell cell) const {
  return contains(cell) && spots_[index_of(cell)].glyph == Glyph{};
}

bool Canvas::is_pinned(Cell cell) const {
  return contains(cell) && spots_[index_of(cell)].pinned;
}

bool Canvas::shows(char32_t character) const {
  return std::ranges::any_of(
      spots_, [character](const Spot& spot) { return spot.glyph.character == character; });
}

void Canvas::put(Cell cell, Glyph glyph) {
  if (contains(cell) && !at(cell).pinned) at(cell).glyph = glyph;
}

void Canvas::pin(Cell cell, Glyph glyph) {
  if (contains(cell)) at(cell) = {.glyph = glyph, .pinned = true};
}

void Canvas::plot(Cell dot, Style style) {
  constexpr char32_t kNoDots = U'\u2800';
  constexpr char32_t kAllDots = 0xFF;
  constexpr std::array<char32_t, 8> kBits{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
  const Cell cell{dot.column / kDotsPerCell.columns, dot.row / kDotsPerCell.rows};
  if (dot.column < 0 || dot.row < 0 || !contains(cell)) return;
  const char32_t there = at(cell).glyph.character;
  const char32_t bit = kBits.at(dot.row % kDotsPerCell.rows * kDotsPerCell.columns +
                                dot.column % kDotsPerCell.columns);
  put(cell, {((there & ~kAllDots) == kNoDots ? there : kNoDots) | bit, style});
}

void Canvas::box(Cell top_left, Cell bottom_right, Style style) {
  for (int column = top_left.column; column < bottom_right.column; ++column) {
    for (const int row : {top_left.row, bottom_right.row}) {
      add_lines({column, row}, kRight, style);
      add_lines({column + 1, row}, kLeft, style);
    }
  }
  for (int row = top_left.row; row < bottom_right.row; ++row) {
    for (const int column : {top_left.column, bottom_right.column}) {
      add_lines({column, row}, kDown, style);
      add_lines({column, row + 1}, kUp, style);
    }
  }
}

bool Canvas::write(Cell start, const Line& line) {
  Cell cell = start;
  for (const Glyph glyph : line.glyphs()) {
    // A wide character would push the rest of its row out of true.
    if (width_of(glyph.character) != 1 || !contains(cell) || at(cell).pinned) return false;
    ++cell.column;
  }
  for (const Glyph glyph : line.glyphs()) pin({start.column++, start.row}, glyph);
  return true;
}

void Canvas::label(Cell centre, const Line& line) {
  if (!contains(centre)) return;
  static const std::vector<Cell> shifts = label_shifts();
  for (const Cell shift : shifts) {
    const int column = centre.column - line.width() / 2 + shift.column;
    if (write({column, centre.row + shift.row}, line)) return;
  }
}

Text Canvas::text() const {
  Text lines;
  for (std::span rest(spots_); !rest.empty(); rest = rest.subspan(size_.columns)) {
    std::vector<Glyph> glyphs;
    for (const Spot& spot : rest.first(size_.columns)) glyphs.push_back(spot.glyph);
    lines.emplace_back(std::move(glyphs));
  }
  return lines;
}

std::size_t Canvas::index_of(Cell cell) const {
  return static_cast<std::size_t>(cell.row) * size_.columns + cell.column;
}

void Canvas::add_lines(Cell cell, std::uint8_t lines, Style style) {
  if (!contains(cell)) return;
  at(cell).lines |= lines;
  put(cell, {kJoints[at(cell).lines], style});
}

std::vector<Cell> cells_between(Cell from, Cell to) {
  const int steps = std::max({std::abs(to.column - from.column), std::abs(to.row - from.row), 1});
  std::vector<Cell> cells;
  for (int taken = 0; taken <= steps; ++taken) {
    const auto part_way = [&](int start, int end) {
      return static_cast<int>(
          std::lround(start + (end - start) * static_cast<double>(taken) / steps));
    };
    cells.push_back({part_way(from.column, to.column), part_way(from.row, to.row)});
  }
  return cells;
}

}  // namespace garrison::cli
