#include "server/archive/dice_tally.h"

#include <cmath>
#include <numeric>

namespace garrison::server {

std::uint64_t DiceTally::count() const {
  return std::accumulate(faces.begin(), faces.end(), std::uint64_t{0});
}

double DiceTally::mean() const {
  std::uint64_t total = 0;
  for (std::size_t face = 1; face <= faces.size(); ++face) total += face * faces[face - 1];
  return static_cast<double>(total) / static_cast<double>(count());
}

double DiceTally::expected_mean() const {
  return static_cast<double>(faces.size() + 1) / 2;
}

double DiceTally::luck() const {
  const double variance = static_cast<double>((faces.size() * faces.size()) - 1) / 12;
  if (variance == 0) return 0;
  return (mean() - expected_mean()) / std::sqrt(variance / static_cast<double>(count()));
}

}  // namespace garrison::server
