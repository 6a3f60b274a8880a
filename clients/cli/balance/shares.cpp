#include "clients/cli/balance/shares.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace garrison::cli {

std::string share_text(double share, double whole, int places) {
  const double from_an_end = std::min(share, whole - share);
  while (from_an_end > 0 && from_an_end * std::pow(10, places) <= 0.5) ++places;
  return fmt::format("{:.{}f}", share, places);
}

std::string percentage(std::uint32_t count, std::uint32_t of) {
  return share_text(100.0 * count / of, 100, 0) + "%";
}

}  // namespace garrison::cli
