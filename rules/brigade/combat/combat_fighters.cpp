#include "rules/brigade/combat/combat_fighters.h"

#include "rules/brigade/targets/targets.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"

namespace garrison::brigade {
namespace {

Fighter fighter_of(const Position& position, const pb::Part& brigade) {
  return {class_of(position, brigade), casualties_of(position, brigade), morale_of(brigade),
          arm_id_of(position.layout().unit(unit_of(brigade)))};
}

}  // namespace

Combat combat_of(const Position& position, std::span<const pb::Attack> attacks) {
  Combat combat;
  for (const pb::Attack& attack : attacks) {
    combat.attackers.push_back(fighter_of(position, position.part(PartId{attack.part()})));
  }
  if (const pb::Part* defender = brigade_at(position, attacks.front().target())) {
    combat.defender = fighter_of(position, *defender);
    combat.footing =
        defender->brigade().established() ? Footing::kEstablished : Footing::kUnestablished;
    if (!is_inside(*defender)) combat.footing = Footing::kInTheOpen;
  }
  return combat;
}

bool is_overrun(const Position& position, const HouseRules& house, const pb::Part& defender) {
  return is_routing(defender) || !arm_of(position, house, defender).fights_back;
}

}  // namespace garrison::brigade
