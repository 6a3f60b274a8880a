#include "rules/game/report_terms.h"

#include <fmt/core.h>

#include <algorithm>

namespace garrison {

std::string chance_text(double chance) {
  constexpr double kRoundingError = 1e-9;
  if (chance < kRoundingError) return "0%";
  if (chance > 1 - kRoundingError) return "100%";
  return fmt::format("{:.0f}%", std::clamp(100 * chance, 1.0, 99.0));
}

}  // namespace garrison
