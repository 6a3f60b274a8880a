#include "rules/brigade/morale/rout_spreading.h"

#include <algorithm>
#include <utility>

#include "rules/brigade/morale/morale_roll.h"
#include "rules/brigade/movement/retreat.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"

namespace garrison::brigade {

void RoutChain::add_rout(PartId id, std::vector<Rect> enemies) {
  if (std::ranges::any_of(routs_, [id](const Rout& rout) { return rout.id == id; })) return;
  const pb::Part& brigade = resolution_.part(id);
  routs_.push_back(
      {id, unit_of(brigade), brigade.side(), resolution_.rect_of(brigade), std::move(enemies)});
}

void RoutChain::add_results_of_fire() {
  const auto& move = resolution_.get_or_blank<pb::BrigadeMove>();
  for (const std::uint32_t id : move.broken()) add_rout(PartId{id});
  for (const std::uint32_t id : move.hit()) fire_tests_.push_back(PartId{id});
}

// A brigade tests once in a chain, and one that is already routing does not test.
void RoutChain::test(PartId id, pb::Tested::Cause cause, UnitId routed) {
  const auto* brigade = resolution_.find<pb::Part>(id);
  if (brigade == nullptr || is_routing(*brigade) ||
      std::ranges::find(tested_, id) != tested_.end()) {
    return;
  }
  tested_.push_back(id);
  if (take_test(resolution_, house_, id, cause, routed) == pb::MORALE_ROUTING) add_rout(id);
}

// Routs spread in the order that they happened. The nearest friend tests first, and ties go in
// roster order.
void RoutChain::spread_routs() {
  for (; routs_spread_ < routs_.size(); ++routs_spread_) {
    // A copy, because a failed test adds to `routs_`.
    const Rout rout = routs_[routs_spread_];
    std::vector<std::pair<Length, PartId>> near;
    for (const PartId id : resolution_.parts_of(rout.side)) {
      const Length gap = distance(rout.where, resolution_.rect_of(resolution_.part(id)));
      if (gap <= house_.rout_spreads) near.emplace_back(gap, id);
    }
    std::sort(near.begin(), near.end());
    for (const auto& [gap, id] : near) test(id, pb::Tested::CAUSE_ROUT, rout.unit);
  }
}

void RoutChain::settle() {
  spread_routs();
  for (const PartId id : fire_tests_) {
    test(id, pb::Tested::CAUSE_FIRE, UnitId::kNone);
    spread_routs();
  }
  for (const Rout& rout : routs_) {
    const auto* brigade = resolution_.find<pb::Part>(rout.id);
    if (brigade == nullptr) continue;
    if (is_spent(resolution_, house_, *brigade)) {
      remove_brigade(resolution_, rout.id, "B1", "is spent, and is removed");
    } else {
      run_for_home(resolution_, house_, rout.id, rout.enemies);
    }
  }
}

}  // namespace garrison::brigade
