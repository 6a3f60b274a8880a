#include "rules/table/dice/totals.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <stdexcept>
#include <vector>

namespace garrison {

double chance_of_at_least(const pb::Roll& roll, int total) {
  constexpr std::size_t kHighestTotal = 200;
  const std::size_t sides = roll.sides();
  if (sides == 0 || sides * roll.faces_size() > kHighestTotal)
    throw std::invalid_argument("the match has a roll that no rule makes");
  std::vector<double> chances{1};
  for (int die = 0; die < roll.faces_size(); ++die) {
    std::vector<double> next(chances.size() + sides);
    for (std::size_t sum = 0; sum < chances.size(); ++sum) {
      for (std::size_t face = 1; face <= sides; ++face)
        next[sum + face] += chances[sum] / static_cast<double>(sides);
    }
    chances = std::move(next);
  }
  if (total <= roll.faces_size()) return 1;
  const int first = std::min(total, static_cast<int>(chances.size()));
  return std::accumulate(chances.begin() + first, chances.end(), 0.0);
}

}  // namespace garrison
