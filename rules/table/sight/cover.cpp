#include "rules/table/sight/cover.h"

namespace garrison {

Cover cover_from(const Layout& layout, const Rect& troops, Point enemy) {
  Cover best = Cover::kNone;
  for (const Obstacle& obstacle : layout.ground().obstacles()) {
    if (obstacle.kind->cover > best &&
        lines_cross(troops.centre, enemy, obstacle.from, obstacle.to) &&
        within(obstacle.shape, troops, layout.house().obstacle_cover_range)) {
      best = obstacle.kind->cover;
    }
  }
  return best;
}

// An attacker in contact may stand astride the obstacle, so it is looked for from farther out.
bool is_behind_obstacle(const Layout& layout, const Rect& troops, pb::Face face) {
  const Point before = troops.point_off_face(face, layout.house().obstacle_cover_range + kHalfInch);
  return cover_from(layout, troops, before) != Cover::kNone;
}

}  // namespace garrison
