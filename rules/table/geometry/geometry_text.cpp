#include "rules/table/geometry/geometry_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/text.h"

namespace garrison {
namespace {

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

}  // namespace

std::string decimal_inches(Length length) {
  const std::int64_t size = std::abs(std::int64_t{length.hundredths});
  std::string text =
      fmt::format("{}{}.{:02}", length < Length{} ? "-" : "", size / 100, size % 100);
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string to_text(Length length) {
  return decimal_inches(length) + '"';
}

std::string to_text(Point point) {
  return fmt::format("({}, {})", decimal_inches({point.x}), decimal_inches({point.y}));
}

std::string_view compass_point(int bearing) {
  constexpr std::array<std::string_view, 8> kPoints{"north", "north-east", "east", "south-east",
                                                    "south", "south-west", "west", "north-west"};
  return kPoints[normal_angle(bearing + 22) / 45];
}

std::optional<Length> parse_inches(std::string_view text) {
  constexpr int kLargest = 100'000'000;
  while (text.starts_with(' ')) text.remove_prefix(1);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);

  int hundredths = 0;
  int digits = 0;
  for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1), ++digits) {
    hundredths = hundredths * 10 + (text.front() - '0') * 100;
    if (hundredths > kLargest) return std::nullopt;
  }
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    for (int worth = 10; !text.empty() && is_digit(text.front()); worth /= 10, ++digits) {
      if (worth == 0 && text.front() != '0') return std::nullopt;
      hundredths += worth * (text.front() - '0');
      text.remove_prefix(1);
    }
  }

  constexpr std::array<std::string_view, 8> kUnits{"",  "\"", "''",   "”",
                                                   "″", "in", "inch", "inches"};
  if (digits == 0 || text.starts_with('-') ||
      std::find(kUnits.begin(), kUnits.end(), folded(text)) == kUnits.end()) {
    return std::nullopt;
  }
  return Length{negative ? -hundredths : hundredths};
}

}  // namespace garrison
