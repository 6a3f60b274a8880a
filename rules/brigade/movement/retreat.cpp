#include "rules/brigade/movement/retreat.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <vector>

#include "rules/brigade/movement/placing.h"
#include "rules/brigade/towns/faces.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::brigade {
namespace {

std::vector<Rect> enemies_in_view(const Position& position, Side side) {
  std::vector<Rect> enemies;
  for (const pb::Part& part : position.parts()) {
    if (part.side() != side && !position.is_hidden(part)) enemies.push_back(position.rect_of(part));
  }
  return enemies;
}

// B10: the open face farthest from the enemy, and on a tie the one nearer home.
pb::Face face_to_retreat_by(const Position& position, const HouseRules& house,
                            const pb::Part& garrison, std::span<const Rect> enemies) {
  const Rect section = position.rect_of(garrison);
  const auto merit = [&](pb::Face face) {
    const Point middle = section.point_off_face(face);
    Length nearest = inches(1000);
    for (const Rect& enemy : enemies) nearest = std::min(nearest, distance(enemy, middle));
    const Length from_home =
        position.layout().distance_to(position.layout().army(garrison.side()).home(), middle);
    return std::tuple(gives_onto_open_ground(position, house, section, face), nearest, from_home);
  };
  pb::Face best = kFaces[0];
  for (const pb::Face face : kFaces) {
    const auto [open, far, from_home] = merit(face);
    const auto [best_open, best_far, best_from_home] = merit(best);
    const bool tied = std::max(far - best_far, best_far - far) <= kRounding;
    if (open != best_open ? open : (tied ? from_home < best_from_home : far > best_far))
      best = face;
  }
  return best;
}

// The footprint from which a brigade retreats. A garrison is first brought outside, facing out.
Rect start_retreat(Resolution& resolution, const HouseRules& house, PartId id,
                   std::span<const Rect> enemies) {
  const pb::Part& brigade = resolution.part(id);
  const Rect place = resolution.rect_of(brigade);
  if (!is_inside(brigade)) return place;
  const pb::Face face = face_to_retreat_by(resolution, house, brigade, enemies);
  come_out_of_section(resolution, id, face);
  return footprint_at(resolution, house, brigade, point_outside(resolution, house, place, face),
                      place.outward(face));
}

// The bearing straight away from the enemies. A brigade caught between two gives way to the first.
int bearing_away_from(std::span<const Rect> enemies, Point from) {
  Point sum;
  for (const Rect& enemy : enemies) sum = sum + step({}, bearing(enemy.centre, from), inches(10));
  return distance(sum, Point{}) > inches(1) ? bearing({}, sum)
                                            : bearing(enemies.front().centre, from);
}

}  // namespace

void retire(Resolution& resolution, const HouseRules& house, PartId id,
            std::span<const Rect> enemies) {
  const pb::Part& brigade = resolution.part(id);
  const bool inside = is_inside(brigade);
  const bool is_attacker = brigade.side() == resolution.status().side();
  Rect place = start_retreat(resolution, house, id, enemies);
  // A garrison that is driven out turns to face its section; an attacker is facing its enemy
  // already.
  if (inside) place.facing = normal_angle(place.facing + 180);
  const int direction =
      inside || is_attacker ? place.facing + 180 : bearing_away_from(enemies, place.centre);
  const Point end = step(place.centre, direction, house.retire_distance);
  put_down(resolution, id, place.moved_to(end), straight_route(place.centre, end),
           pb::Moved::MANNER_RETIRE, "B10",
           fmt::format("{} retires {}, shaken.", resolution.name(brigade),
                       to_text(house.retire_distance)));
}

void stand_off(Resolution& resolution, const HouseRules& house, PartId id) {
  const pb::Part& brigade = resolution.part(id);
  if (is_inside(brigade)) return;
  const Rect place = resolution.rect_of(brigade);
  const Point end = step(place.centre, place.facing + 180, house.stand_off);
  put_down(resolution, id, place.moved_to(end), straight_route(place.centre, end),
           pb::Moved::MANNER_RETIRE, "B10",
           fmt::format("{} stands off.", resolution.name(brigade)));
}

void run_for_home(Resolution& resolution, const HouseRules& house, PartId id,
                  std::span<const Rect> enemies) {
  const pb::Part& brigade = resolution.part(id);
  const std::vector<Rect> seen = enemies_in_view(resolution, brigade.side());
  const Rect place = start_retreat(resolution, house, id, enemies.empty() ? seen : enemies);
  const pb::Edge home = resolution.layout().army(brigade.side()).home();
  const Point end = step(place.centre, bearing_of(home), house.run_distance);
  if (resolution.layout().distance_to(home, end) < Length{}) {
    remove_brigade(resolution, id, "B15", "runs off the table, and is lost");
    return;
  }
  put_down(resolution, id, footprint_at(resolution, house, brigade, end, bearing_of(home)),
           straight_route(place.centre, end), pb::Moved::MANNER_RUN, "B15",
           fmt::format("{} runs {} toward its home edge.", resolution.name(brigade),
                       to_text(house.run_distance)));
}

}  // namespace garrison::brigade
