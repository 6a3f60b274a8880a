#include "rules/brigade/retreat.h"

#include <algorithm>
#include <tuple>

#include "rules/brigade/town.h"
#include "rules/table/placing.h"
#include "rules/table/refusal.h"
#include "rules/table/sightings.h"
#include "rules/table/text.h"
#include "rules/table/troops.h"

namespace garrison::brigade {
namespace {

std::vector<Rect> enemies_in_view(const Board& board, Side side) {
  std::vector<Rect> enemies;
  for (const pb::Part& part : board.parts()) {
    if (part.side() != side && !board.is_hidden(part)) enemies.push_back(board.rect_of(part));
  }
  return enemies;
}

// B10: the open face farthest from the enemy, and on a tie the one nearer home.
pb::Face way_out(const Board& board, const HouseRules& house, const pb::Part& garrison,
                 std::span<const Rect> enemies) {
  const Rect section = board.rect_of(garrison);
  const auto merit = [&](pb::Face face) {
    const Point middle = section.off(face);
    Length nearest = inches(1000);
    for (const Rect& enemy : enemies) nearest = std::min(nearest, distance(enemy, middle));
    const Length from_home =
        board.table().distance_to(board.table().army(garrison.side()).home(), middle);
    return std::tuple(is_open(board, house, section, face), nearest, from_home);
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

// Brings a garrison to the doorstep, facing out. A brigade in the open stays as it is.
Rect come_out(Play& play, const HouseRules& house, PartId id, std::span<const Rect> enemies) {
  const pb::Part& brigade = play.part(id);
  const Rect place = play.rect_of(brigade);
  if (!is_inside(brigade)) return place;
  const pb::Face face = way_out(play, house, brigade, enemies);
  vacate(play, id, face);
  return footprint_at(play, house, brigade, doorstep(play, house, place, face),
                      place.outward(face));
}

// Straight away from the enemies. Caught between two, it gives way to the first.
int away_from(std::span<const Rect> enemies, Point from) {
  Point sum;
  for (const Rect& enemy : enemies) sum = sum + step({}, bearing(enemy.centre, from), inches(10));
  return distance(sum, Point{}) > inches(1) ? bearing({}, sum)
                                            : bearing(enemies.front().centre, from);
}

}  // namespace

void put_down(Play& play, PartId id, const Rect& wanted, const Route& route,
              pb::Moved::Manner manner, std::string_view rule, std::string text) {
  const auto spot = nearest_fit(play, {play.part(id).side(), id}, wanted);
  if (!spot) {
    remove_brigade(play, id, "T5", "has nowhere to stand, and is lost");
    return;
  }
  const bool displaced = spot->centre != wanted.centre;
  move_part(play, id, *spot, displaced ? straight_route(route.points.front(), spot->centre) : route,
            manner, rule, std::move(text));
}

void remove_brigade(Play& play, PartId id, std::string_view rule, std::string_view why) {
  const pb::Part& brigade = play.part(id);
  if (is_inside(brigade)) sight_empty(play, section_of(brigade), brigade.side());
  lose_models(play, id, 1, rule, fmt::format("{} {}.", play.name(brigade), why));
}

void retire(Play& play, const HouseRules& house, PartId id, std::span<const Rect> enemies) {
  const pb::Part& brigade = play.part(id);
  const bool inside = is_inside(brigade);
  const bool attacked = brigade.side() == play.status().side();
  Rect place = come_out(play, house, id, enemies);
  // One driven from a section turns to face it; an attacker is facing its enemy already.
  if (inside) place.facing = normal_angle(place.facing + 180);
  const int direction = inside || attacked ? place.facing + 180 : away_from(enemies, place.centre);
  const Point end = step(place.centre, direction, house.retire_distance);
  put_down(
      play, id, place.moved_to(end), straight_route(place.centre, end), pb::Moved::MANNER_RETIRE,
      "B10",
      fmt::format("{} retires {}, shaken.", play.name(brigade), to_text(house.retire_distance)));
}

void stand_off(Play& play, const HouseRules& house, PartId id) {
  const pb::Part& brigade = play.part(id);
  if (is_inside(brigade)) return;
  const Rect place = play.rect_of(brigade);
  const Point end = step(place.centre, place.facing + 180, house.stand_off);
  put_down(play, id, place.moved_to(end), straight_route(place.centre, end),
           pb::Moved::MANNER_RETIRE, "B10", fmt::format("{} stands off.", play.name(brigade)));
}

void run(Play& play, const HouseRules& house, PartId id, std::span<const Rect> enemies) {
  const pb::Part& brigade = play.part(id);
  const std::vector<Rect> seen = enemies_in_view(play, brigade.side());
  const Rect place = come_out(play, house, id, enemies.empty() ? seen : enemies);
  const pb::Edge home = play.table().army(brigade.side()).home();
  const Point end = step(place.centre, bearing_of(home), house.run_distance);
  if (play.table().distance_to(home, end) < Length{}) {
    remove_brigade(play, id, "B15", "runs off the table, and is lost");
    return;
  }
  put_down(play, id, footprint_at(play, house, brigade, end, bearing_of(home)),
           straight_route(place.centre, end), pb::Moved::MANNER_RUN, "B15",
           fmt::format("{} runs {} toward its home edge.", play.name(brigade),
                       to_text(house.run_distance)));
}

}  // namespace garrison::brigade
