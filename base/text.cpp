#include "base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <utility>
#include <vector>

namespace garrison {

std::string counted(int count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string listed(std::span<const std::string> items, std::string_view last) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), last,
                     items.back());
}

std::string duration_text(std::int64_t seconds) {
  constexpr std::array<std::pair<int, std::string_view>, 4> kUnits{
      {{86'400, "day"}, {3600, "hour"}, {60, "minute"}, {1, "second"}}};
  std::vector<std::string> amounts;
  for (const auto& [length, unit] : kUnits) {
    if (seconds < length) continue;
    amounts.push_back(counted(static_cast<int>(seconds / length), unit, std::string(unit) + "s"));
    seconds %= length;
  }
  return amounts.empty() ? "no time" : listed(amounts);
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

}  // namespace garrison
