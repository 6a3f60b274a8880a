#include "rules/scenario/file/file_value.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/names.h"
#include "base/unicode.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison {
namespace {

// No key, fixed word or number is longer, and folding a long text could be slow.
constexpr std::size_t kLongestWordBytes = 256;

std::string figures_of(const FileValue& value) {
  return value.text.size() <= kLongestWordBytes ? case_folded(value.text) : value.text;
}

}  // namespace

bool is_scalar(const FileValue& value) {
  return value.kind == FileValue::Kind::kText || value.kind == FileValue::Kind::kNumber ||
         value.kind == FileValue::Kind::kFlag;
}

std::string showable_text(std::string_view text) {
  const bool is_safe = text.size() <= limits::kNameCharacters && !has_control_characters(text);
  return is_safe ? fmt::format("\"{}\"", text) : "what is there";
}

std::string word_form(std::string_view text) {
  return comparable(text.substr(0, kLongestWordBytes), Tolerance::kAccents);
}

std::optional<int> whole_number_in(const FileValue& value) {
  const auto figure = parse_inches(figures_of(value));
  if (!figure || figure->hundredths % 100 != 0) return std::nullopt;
  return figure->hundredths / 100;
}

std::optional<Length> length_in(const FileValue& value) {
  return parse_length(figures_of(value));
}

std::optional<Point> point_in(const FileValue& value) {
  if (value.kind != FileValue::Kind::kList || value.items.size() != 2) return std::nullopt;
  const auto x = length_in(value.items[0]);
  const auto y = length_in(value.items[1]);
  if (!x || !y || std::max({*x, -*x, *y, -*y}) > kLongestInAFile) return std::nullopt;
  return Point{x->hundredths, y->hundredths};
}

std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index <= b.size(); ++index) {
      const std::size_t substituted = diagonal + (letter == b[index - 1] ? 0 : 1);
      diagonal =
          std::exchange(row[index], std::min({substituted, row[index] + 1, row[index - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace garrison
