#pragma once

#include <cstdint>
#include <vector>

#include "clients/cli/text/text_block.h"

namespace garrison::cli {

// A character's place, counted from the top left.
struct Cell {
  int column = 0;
  int row = 0;

  friend bool operator==(Cell, Cell) = default;
};

// The dots that one character can show, as a braille pattern.
inline constexpr Size kDotsPerCell{.columns = 2, .rows = 4};

// A grid of characters to draw on. What falls outside it is dropped.
class Canvas {
 public:
  explicit Canvas(Size size);

  [[nodiscard]] bool contains(Cell cell) const;
  [[nodiscard]] bool is_blank(Cell cell) const;
  [[nodiscard]] bool is_pinned(Cell cell) const;
  [[nodiscard]] bool shows(char32_t character) const;

  void put(Cell cell, Glyph glyph);
  // Puts a glyph that labels and later glyphs keep off.
  void pin(Cell cell, Glyph glyph);
  // Adds to the dots in a cell, for a line that slopes. The position is counted in dots.
  void plot(Cell dot, Style style);
  // Draws a box, whose lines join those of other boxes.
  void box(Cell top_left, Cell bottom_right, Style style);
  // Writes and pins the line, unless that would cover a pinned cell or leave the canvas.
  bool write(Cell start, const Line& line);
  // Writes the line centred on a cell, or as near to that as there is room.
  void label(Cell centre, const Line& line);

  [[nodiscard]] Text text() const;

 private:
  struct Spot {
    Glyph glyph;
    // The directions in which box lines leave the cell.
    std::uint8_t lines = 0;
    bool pinned = false;
  };

  [[nodiscard]] std::size_t index_of(Cell cell) const;
  Spot& at(Cell cell) { return spots_[index_of(cell)]; }
  void add_lines(Cell cell, std::uint8_t lines, Style style);

  Size size_;
  std::vector<Spot> spots_;
};

// The cells of a straight line, both ends included.
std::vector<Cell> cells_between(Cell from, Cell to);

}  // namespace garrison::cli
