#include "rules/skirmish/troops/parts.h"

#include <algorithm>

namespace garrison::skirmish {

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
