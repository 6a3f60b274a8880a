#include "rules/brigade/troops/brigades.h"

#include <fmt/core.h>

#include "rules/brigade/troops/arms.h"

namespace garrison::brigade {

std::string_view word_for(pb::Morale morale) {
  if (morale == pb::MORALE_FORMED) return "formed";
  if (morale == pb::MORALE_DISORDERED) return "disordered";
  return morale == pb::MORALE_SHAKEN ? "shaken" : "routing";
}

Rect footprint_at(const Position& position, const HouseRules& house, const pb::Part& brigade,
                  Point centre, int facing) {
  const Arm arm = arm_of(position, house, brigade);
  return {centre, arm.width, arm.depth, normal_angle(facing)};
}

Mover mover_from(const Position& position, const HouseRules& house, const pb::Part& brigade,
                 Point start) {
  return {brigade.side(), start, arm_of(position, house, brigade).move};
}

void change_morale(Resolution& resolution, PartId id, pb::Morale morale, std::string_view rule,
                   std::string_view why) {
  edit_brigade(resolution, id).set_morale(morale);
  const pb::Part& brigade = resolution.part(id);
  pb::MoraleChanged& changed =
      *resolution.tell(rule, brigade, fmt::format("{} {}.", resolution.name(brigade), why))
           .mutable_morale_changed();
  changed.set_unit(brigade.unit());
  changed.set_morale(morale);
}

}  // namespace garrison::brigade
