#include "rules/brigade/movement/shaken_movement.h"

#include "rules/brigade/troops/brigades.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::brigade {

Result<> check_shaken_keeps_away(const View& view, const pb::Part& brigade, const Shape& end) {
  if (morale_of(brigade) != pb::MORALE_SHAKEN) return {};
  const Shape start = view.rect_of(brigade);
  const pb::Part* nearest = nullptr;
  Length least;
  for (const pb::Part& enemy : view.parts()) {
    if (enemy.side() == brigade.side()) continue;
    const Length gap = distance(start, view.rect_of(enemy));
    if (nearest == nullptr || gap < least) {
      nearest = &enemy;
      least = gap;
    }
  }
  if (nearest != nullptr && distance(end, view.rect_of(*nearest)) < least) {
    return refuse("B3", "{} is shaken, and may not end nearer than {} to {}", view.name(brigade),
                  to_text(least), view.name(*nearest));
  }
  return {};
}

}  // namespace garrison::brigade
