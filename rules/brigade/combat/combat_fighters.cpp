#include "rules/brigade/combat/combat_fighters.h"

#include <algorithm>

#include "rules/brigade/targets/targets.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"

namespace garrison::brigade {
namespace {

Fighter fighter_of(const Position& position, const HouseRules& house, const pb::Part& brigade) {
  return {arm_of(position, house, brigade).fighting, class_of(position, brigade),
          casualties_of(position, brigade), morale_of(brigade), formation_of(brigade)};
}

// An attack that is only being weighed has yet to change the brigade's formation or morale.
Fighter attacker_in(const Position& position, const HouseRules& house, const pb::Attack& attack) {
  Fighter fighter = fighter_of(position, house, position.part(PartId{attack.part()}));
  fighter.onset = onset_of(attack);
  if (attack.formation() != pb::FORMATION_UNSPECIFIED) fighter.formation = attack.formation();
  if (fighter.arm.is_cavalry && fighter.onset.is_over_bad_ground())
    fighter.morale = std::max(fighter.morale, pb::MORALE_DISORDERED);
  return fighter;
}

}  // namespace

Onset onset_of(const pb::Attack& attack) {
  const pb::Attack::Ground& ground = attack.ground();
  return {attack.target().has_part() && attack.face() != pb::FACE_FRONT, ground.from_below(),
          ground.across_obstacle(), ground.across_stream(), ground.into_difficult()};
}

Combat combat_of(const Position& position, const HouseRules& house,
                 std::span<const pb::Attack> attacks) {
  Combat combat{usual_fighter(house)};
  for (const pb::Attack& attack : attacks)
    combat.attackers.push_back(attacker_in(position, house, attack));
  if (const pb::Part* defender = brigade_at(position, attacks.front().target())) {
    combat.defender = fighter_of(position, house, *defender);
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
