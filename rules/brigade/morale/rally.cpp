#include "rules/brigade/morale/rally.h"

#include <utility>
#include <vector>

#include "rules/brigade/morale/morale_roll.h"
#include "rules/brigade/morale/rout_spreading.h"
#include "rules/brigade/movement/retreat.h"
#include "rules/brigade/troops/brigades.h"

namespace garrison::brigade {

void rally(Resolution& resolution, const HouseRules& house, Side side) {
  std::vector<std::pair<PartId, pb::Morale>> unsteady;
  for (const pb::Part& brigade : resolution.parts()) {
    if (brigade.side() == side && !is_steady(brigade))
      unsteady.emplace_back(id_of(brigade), morale_of(brigade));
  }
  for (const auto& [id, before] : unsteady) {
    // A brigade that an earlier rally's chain has just broken has run already.
    const auto* brigade = resolution.find<pb::Part>(id);
    if (brigade == nullptr || morale_of(*brigade) != before) continue;
    if (take_test(resolution, house, id, pb::Tested::CAUSE_RALLY) != pb::MORALE_ROUTING) continue;
    if (before == pb::MORALE_ROUTING) {
      run_for_home(resolution, house, id, {});
    } else {
      RoutChain chain(resolution, house);
      chain.add_rout(id);
      chain.settle();
    }
  }
}

void reform_if_rested(Resolution& resolution, PartId id) {
  const pb::Part& brigade = resolution.part(id);
  if (brigade.brigade().ordered() || morale_of(brigade) != pb::MORALE_DISORDERED) return;
  change_morale(resolution, id, pb::MORALE_FORMED, "B15", "has rested, and is formed again");
}

}  // namespace garrison::brigade
