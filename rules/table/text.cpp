#include "rules/table/text.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace garrison {
namespace {

// Takes one character off the front; nothing if the bytes there are not the shortest UTF-8 for one.
std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const int ones = std::countl_one(lead);
  const std::size_t length = ones == 0 ? 1 : ones;
  if (ones == 1 || ones > 4 || text.size() < length) return std::nullopt;
  char32_t character = lead & (0x7FU >> ones);
  for (std::size_t index = 1; index < length; ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    if ((byte & 0xC0U) != 0x80U) return std::nullopt;
    character = character << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kLeast[length] || character > 0x10FFFF || surrogate) return std::nullopt;
  text.remove_prefix(length);
  return character;
}

bool is_control(char32_t character) {
  const bool separates_or_reorders =
      (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return character < 0x20 || (character >= 0x7F && character < 0xA0) || separates_or_reorders;
}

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

std::string to_text(const pb::Roll& roll) {
  return fmt::format("{}", fmt::join(roll.faces(), "+"));
}

std::string to_text(const pb::Score& score) {
  std::string text;
  for (const pb::Modifier& modifier : score.modifiers()) {
    text += fmt::format("{}{} {:+}", text.empty() ? "" : ", ", modifier.reason(), modifier.value());
  }
  return text;
}

std::string_view compass_point(int bearing) {
  constexpr std::array<std::string_view, 8> kPoints{"north", "north-east", "east", "south-east",
                                                    "south", "south-west", "west", "north-west"};
  return kPoints[normal_angle(bearing + 22) / 45];
}

std::string counted(int count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string listed(std::span<const std::string> items, std::string_view last) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), last,
                     items.back());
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

std::string folded(std::string_view text) {
  std::string result;
  bool gap = false;
  for (const char letter : text) {
    if (letter == ' ' || letter == '\t' || letter == '-' || letter == '_') {
      gap = !result.empty();
      continue;
    }
    if (std::exchange(gap, false)) result += ' ';
    result += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return result;
}

std::optional<std::size_t> count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) {
    if (!take_character(text)) return std::nullopt;
  }
  return count;
}

bool has_control_characters(std::string_view text, bool multiline) {
  while (!text.empty()) {
    const auto character = take_character(text);
    if (!character) return true;
    const bool is_layout = *character == '\n' || *character == '\t';
    if (is_control(*character) && !(multiline && is_layout)) return true;
  }
  return false;
}

}  // namespace garrison
