#include "clients/cli/text/text_block.h"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace garrison::cli {
namespace {

constexpr int kColumnGap = 2;

int longest_word(const Line& line) {
  int longest = 0;
  int word = 0;
  for (const Glyph glyph : line.glyphs()) {
    word = glyph.character == U' ' ? 0 : word + width_of(glyph.character);
    longest = std::max(longest, word);
  }
  return longest;
}

// No column is made so narrow as to break a word, which may be an id to copy.
std::vector<int> column_widths(const std::vector<Row>& rows, int columns) {
  std::vector<int> widths;
  std::vector<int> least;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()), 1);
    least.resize(widths.size(), 1);
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].width());
      least[i] = std::max(least[i], longest_word(row[i]));
    }
  }
  const int gaps = kColumnGap * (static_cast<int>(widths.size()) - 1);
  for (int excess = std::reduce(widths.begin(), widths.end(), gaps) - columns; excess > 0;
       --excess) {
    std::size_t slackest = 0;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      if (widths[i] - least[i] > widths[slackest] - least[slackest]) slackest = i;
    }
    if (widths[slackest] == least[slackest]) break;
    --widths[slackest];
  }
  return widths;
}

// Writes `block` down the right of `text`, from a given column.
void write_beside(Text& text, const Text& block, int column) {
  text.resize(std::max(text.size(), block.size()));
  for (std::size_t i = 0; i < block.size(); ++i) {
    if (!block[i].empty()) text[i].pad_to(column).append(block[i]);
  }
}

}  // namespace

void append(Text& text, const Text& more) {
  text.insert(text.end(), more.begin(), more.end());
}

int width_of(const Text& text) {
  int widest = 0;
  for (const Line& line : text) widest = std::max(widest, line.width());
  return widest;
}

Text paragraphs(std::string_view prose, Style style) {
  Text text;
  std::istringstream lines{std::string(prose)};
  for (std::string line; std::getline(lines, line);) text.emplace_back(line, style);
  return text;
}

Text wrapped(const Text& text, int columns) {
  Text lines;
  for (const Line& line : text) append(lines, line.wrapped(columns));
  return lines;
}

Text indented(const Text& text, int columns) {
  Text lines;
  write_beside(lines, text, columns);
  return lines;
}

Text side_by_side(const Text& left, const Text& right, int gap) {
  Text text = left;
  write_beside(text, right, width_of(left) + gap);
  return text;
}

Text in_columns(const std::vector<Row>& rows, int columns) {
  const std::vector<int> widths = column_widths(rows, columns);
  Text text;
  for (const Row& row : rows) {
    Text lines(1);
    int column = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      write_beside(lines, row[i].wrapped(widths[i]), column);
      column += widths[i] + kColumnGap;
    }
    append(text, lines);
  }
  return text;
}

Text tabulated(const std::vector<std::string>& headings, std::vector<Row> rows, int columns) {
  Row top;
  for (const std::string& heading : headings) {
    const auto index = static_cast<std::ptrdiff_t>(top.size());
    const auto is_blank = [index](const Row& row) { return row.begin()[index].empty(); };
    if (std::ranges::all_of(rows, is_blank)) {
      for (Row& row : rows) row.erase(row.begin() + index);
    } else {
      top.emplace_back(heading, Style::kBold);
    }
  }
  rows.insert(rows.begin(), top);
  return in_columns(rows, columns);
}

}  // namespace garrison::cli
