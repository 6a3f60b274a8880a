#include "rules/table/geometry/geometry_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/text.h"

namespace garrison {
namespace {

constexpr int kMostHundredths = 100'000'000;
constexpr std::int64_t kInchMicrometres = 25'400;

struct LengthUnit {
  std::int64_t micrometres;
  std::vector<std::string_view> spellings;
};

std::optional<std::int64_t> micrometres_in(std::string_view spelling) {
  static const std::array<LengthUnit, 5> units{{
      {kInchMicrometres, {"", "\"", "''", "”", "″", "in", "in.", "ins", "inch", "inches"}},
      {12 * kInchMicrometres, {"'", "ft", "foot", "feet"}},
      {1'000, {"mm", "millimetre", "millimetres", "millimeter", "millimeters"}},
      {10'000, {"cm", "centimetre", "centimetres", "centimeter", "centimeters"}},
      {1'000'000, {"m", "metre", "metres", "meter", "meters"}},
  }};
  for (const LengthUnit& unit : units) {
    if (std::ranges::count(unit.spellings, spelling) > 0) return unit.micrometres;
  }
  return std::nullopt;
}

// So many hundredths of a unit.
struct Quantity {
  int hundredths = 0;
  std::int64_t unit_micrometres = 0;
};

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

std::optional<Quantity> parse_quantity(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);

  int hundredths = 0;
  int digits = 0;
  for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1), ++digits) {
    hundredths = hundredths * 10 + (text.front() - '0') * 100;
    if (hundredths > kMostHundredths) return std::nullopt;
  }
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    for (int worth = 10; !text.empty() && is_digit(text.front()); worth /= 10, ++digits) {
      if (worth == 0 && text.front() != '0') return std::nullopt;
      hundredths += worth * (text.front() - '0');
      text.remove_prefix(1);
    }
  }

  const std::optional<std::int64_t> unit = micrometres_in(folded(text));
  if (digits == 0 || text.starts_with('-') || !unit) return std::nullopt;
  return Quantity{negative ? -hundredths : hundredths, *unit};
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
  const std::optional<Quantity> quantity = parse_quantity(text);
  if (!quantity || quantity->unit_micrometres != kInchMicrometres) return std::nullopt;
  return Length{quantity->hundredths};
}

std::optional<Length> parse_length(std::string_view text) {
  const std::optional<std::int64_t> micrometres = parse_micrometres(text);
  if (!micrometres) return std::nullopt;
  return from_micrometres(*micrometres);
}

std::optional<std::int64_t> parse_micrometres(std::string_view text) {
  const std::optional<Quantity> quantity = parse_quantity(text);
  if (!quantity) return std::nullopt;
  const std::int64_t micrometres = quantity->hundredths * quantity->unit_micrometres / 100;
  if (std::abs(micrometres) > kMostHundredths * kInchMicrometres / 100) return std::nullopt;
  return micrometres;
}

Length from_micrometres(std::int64_t micrometres) {
  constexpr std::int64_t kHundredth = kInchMicrometres / 100;
  const std::int64_t half = micrometres < 0 ? -kHundredth / 2 : kHundredth / 2;
  return {static_cast<int>((micrometres + half) / kHundredth)};
}

}  // namespace garrison
