#pragma once

#include <string_view>
#include <vector>

#include "clients/cli/text/line.h"

namespace garrison::cli {

struct Size {
  int columns = 0;
  int rows = 0;

  friend bool operator==(Size, Size) = default;
};

using Row = std::vector<Line>;

void append(Text& text, const Text& more);
int width_of(const Text& text);
// A `Line` for each line of the prose.
Text paragraphs(std::string_view prose, Style style = Style::kPlain);
Text wrapped(const Text& text, int columns);
Text indented(const Text& text, int columns = 2);
Text side_by_side(const Text& left, const Text& right, int gap);

// Lines up the cells, wrapping those of the widest columns if the whole would not fit.
Text in_columns(const std::vector<Row>& rows, int columns);
// Lines up the cells under headings, leaving out any column that has nothing in it.
Text tabulated(const std::vector<std::string>& headings, std::vector<Row> rows, int columns);

}  // namespace garrison::cli
