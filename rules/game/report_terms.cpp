#include "rules/game/report_terms.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace garrison {

std::string effect_of(const Deed::Harm& harm) {
  if (harm.count == 0) return " to no effect";
  const std::string_view noun = harm.count == 1 ? harm.one : harm.many;
  return fmt::format(", {} {}{}{}", harm.doing, harm.count, noun.empty() ? "" : " ", noun);
}

Deed Deed::news(std::uint32_t unit, Weight weight, std::string words, std::string headline) {
  return {.kind = Kind::kNews,
          .weight = weight,
          .unit = UnitId{unit},
          .words = std::move(words),
          .headline = std::move(headline)};
}

std::string chance_text(double chance) {
  constexpr double kRoundingError = 1e-9;
  if (chance < kRoundingError) return "0%";
  if (chance > 1 - kRoundingError) return "100%";
  return fmt::format("{:.0f}%", std::clamp(100 * chance, 1.0, 99.0));
}

}  // namespace garrison
