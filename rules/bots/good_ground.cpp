#include "rules/bots/good_ground.h"

#include <algorithm>
#include <vector>

#include "rules/table/sight/cover.h"

namespace garrison {
namespace {

constexpr int kDegreesBetweenSpots = 30;

int advantage_at(const Layout& layout, const Rect& place, Point enemy) {
  const bool covered = cover_from(layout, place, enemy) != Cover::kNone;
  return (layout.ground().is_lower(enemy, place.centre) ? 1 : 0) + (covered ? 1 : 0);
}

// Places all round, and places that line each obstacle on the side away from the enemy.
std::vector<Rect> places_within(const Layout& layout, const Rect& start, Length allowance,
                                Point enemy) {
  std::vector<Rect> places;
  for (const Obstacle& obstacle : layout.ground().obstacles()) {
    if (obstacle.kind->cover == Cover::kNone) continue;
    const auto [at, lie] = nearest_on_path(std::array{obstacle.from, obstacle.to}, start.centre);
    const int facing =
        normal_angle(lie + (angle_between(lie + 90, bearing(at, enemy)) < 90 ? 90 : -90));
    places.push_back({step(at, facing + 180, start.depth / 2 + kHalfInch / 2), start.width,
                      start.depth, facing});
  }
  for (const int thirds : {1, 2, 3}) {
    for (int way = 0; way < 360 && !layout.ground().hills().empty(); way += kDegreesBetweenSpots) {
      const Point centre = step(start.centre, way, allowance * thirds / 3);
      places.push_back({centre, start.width, start.depth, bearing(centre, enemy)});
    }
  }
  std::erase_if(
      places, [&](const Rect& place) { return distance(place.centre, start.centre) > allowance; });
  return places;
}

}  // namespace

std::optional<pb::Order> take_good_ground(const Game& game, const View& view, const pb::Part& part,
                                          Length allowance, Point enemy) {
  const Layout& layout = view.layout();
  const Rect start = view.rect_of(part);
  const pb::Objective* held = objective_at(layout, start);
  std::optional<pb::Order> best;
  int most = advantage_at(layout, start, enemy);
  for (const Rect& place : places_within(layout, start, allowance, enemy)) {
    const int advantage = advantage_at(layout, place, enemy);
    if (advantage <= most || (held != nullptr && objective_at(layout, place) != held)) continue;
    pb::Order order;
    order.mutable_move()->set_part(part.id());
    *order.mutable_move()->mutable_to() = to_message(place.centre);
    order.mutable_move()->set_facing(place.facing);
    if (!game.check(view, order)) continue;
    best = std::move(order);
    most = advantage;
  }
  return best;
}

const pb::Objective* objective_at(const Layout& layout, const Rect& footprint) {
  for (const pb::Objective& objective : layout.scenario().objectives()) {
    if (within(footprint, from_message(objective.shape()), kTouching)) return &objective;
  }
  return nullptr;
}

}  // namespace garrison
