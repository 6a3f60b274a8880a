#include "rules/brigade/towns/possession.h"

#include <fmt/core.h>

#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/brigades.h"

namespace garrison::brigade {

void take_possession(Resolution& resolution, const HouseRules& house, const Claim& claim) {
  if (garrison_of(resolution, claim.section) != nullptr) return;
  for (const PartId id : claim.attackers) {
    const auto* attacker = resolution.find<pb::Part>(id);
    if (attacker == nullptr || !is_steady(*attacker)) continue;
    move_into_section(resolution, house, id, claim.section, nullptr, "B16",
                      fmt::format("{} takes possession of {}.", resolution.name(*attacker),
                                  resolution.layout().name(claim.section)));
    return;
  }
}

}  // namespace garrison::brigade
