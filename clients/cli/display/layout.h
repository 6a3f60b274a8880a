#pragma once

#include <string_view>
#include <vector>

#include "clients/cli/display/line.h"

namespace garrison::cli {

struct Size {
  int columns = 0;
  int rows = 0;

  friend bool operator==(Size, Size) = default;
};

using Row = std::vector<Line>;

void append(Text& text, const Text& more);
int width_of(const Text& text);
// One line for each of the prose's own.
Text paragraphs(std::string_view prose, Ink ink = Ink::kPlain);
Text wrapped(const Text& text, int columns);
Text indented(const Text& text, int columns = 2);
Text side_by_side(const Text& left, const Text& right, int gap);

// Lines up the cells, wrapping those of the widest columns if the whole would not fit.
Text in_columns(const std::vector<Row>& rows, int columns);
// The same under headings, leaving out any column that has nothing in it.
Text tabulated(const std::vector<std::string>& headings, std::vector<Row> rows, int columns);

}  // namespace garrison::cli
