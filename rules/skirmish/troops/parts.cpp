#include "rules/skirmish/troops/parts.h"

#include <algorithm>

namespace garrison::skirmish {

int models_at_openings(const SkirmishPosition& position, const pb::Part& part) {
  std::uint32_t models = 0;
  for (const pb::Assault& assault : position.all<pb::Assault>()) {
    for (const pb::Front& front : assault.fronts()) {
      const bool attacking = assault.attacker() == part.side();
      for (const pb::Group& group : attacking ? front.attackers() : front.guards()) {
        models += group.part() == part.id() ? group.models() : 0;
      }
    }
  }
  return static_cast<int>(models);
}

int spare_models(const SkirmishPosition& position, const pb::Part& part, std::uint32_t busy) {
  return std::max(0, models_of(part) - models_at_openings(position, part) - static_cast<int>(busy));
}

bool is_in_combat(const SkirmishPosition& position, const pb::Part& part) {
  return is_in_contact(part) || models_at_openings(position, part) > 0;
}

std::optional<Point> nearest_enemy(const SkirmishPosition& position, Side side, Point from) {
  std::optional<Point> nearest;
  for (const pb::Part& part : position.parts()) {
    if (part.side() == side || !in_open(part)) continue;
    const Point centre = from_message(part.footprint().centre());
    if (!nearest || distance(from, centre) < distance(from, *nearest)) nearest = centre;
  }
  return nearest;
}

}  // namespace garrison::skirmish
