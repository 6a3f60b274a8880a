#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "garrison/v1/order.pb.h"
#include "rules/table/dice/random.h"
#include "rules/table/state/layout.h"

namespace garrison {

// A bot hides in any one way in about one match of this many at most.
inline constexpr int kWaysToHide = 7;

// Garrisons differ in their places if some section has more in it, and in their units if it has
// others.
enum class Detail : std::uint8_t { kPlaces, kUnits };
inline constexpr std::array kDetails{Detail::kPlaces, Detail::kUnits};

// How many models are in each section, by unit or with a unit of 0.
using Arrangement = std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t>;

template <typename Placements>
Arrangement arrangement_of(const Placements& placements, Detail detail) {
  Arrangement arrangement;
  for (const pb::Placement& placement : placements) {
    const std::pair where{placement.section(), detail == Detail::kUnits ? placement.unit() : 0};
    if (placement.has_section()) arrangement[where] += std::max(placement.models(), 1U);
  }
  return arrangement;
}

// The different arrangements among those that are offered.
class Arrangements {
 public:
  // Keeps the garrisons unless, in that detail, they are like some that are kept already.
  template <typename Placements>
  bool keep(const Placements& garrisons, Detail detail) {
    if (kept_[detail].contains(arrangement_of(garrisons, detail))) return false;
    for (const Detail each : kDetails) kept_[each].insert(arrangement_of(garrisons, each));
    return true;
  }

 private:
  std::map<Detail, std::set<Arrangement>> kept_;
};

// Gives garrisons by rule of thumb, having misjudged each section by up to so many percent.
using DrawGarrisons = std::function<std::vector<pb::Placement>(int noise)>;

// Draws ever more freely, and takes any of the first `kWaysToHide` different arrangements with
// equal chance. They differ in their places if the table allows. So the enemy cannot learn the best
// from a few matches.
std::vector<pb::Placement> hide_unpredictably(const DrawGarrisons& draw, Random& random);

// T16: whether a timetable, which the enemy cannot see, is likely to have put troops of the side in
// a section: the scenario may have one, and the side may deploy in the same building.
bool may_be_set_up_in(const Layout& layout, Side side, SectionId section);

}  // namespace garrison
