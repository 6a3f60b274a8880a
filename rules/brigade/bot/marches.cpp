#include "rules/brigade/bot/marches.h"

#include <algorithm>
#include <vector>

#include "rules/bots/good_ground.h"
#include "rules/bots/marching.h"
#include "rules/brigade/bot/formation_orders.h"
#include "rules/brigade/movement/formation_change.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/movement/routes.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/deployment_places.h"

namespace garrison::brigade {
namespace {

// Cavalry waits this far inside its own reach of an enemy, out of range of muskets.
constexpr Length kWithinReach = inches(3);
// Brigades with nothing to do look for good ground once the enemy is this many moves away.
constexpr int kMovesToPrepareIn = 3;

// B18: a line or a square forms column to march.
std::optional<pb::Order> march_to(const Appraisal& now, const pb::Part& brigade, const Post& post) {
  const Point here = now.view().rect_of(brigade).centre;
  const Arm arm = now.arm(brigade);
  Point stand = post.stand;
  if (post.enemy != nullptr && arm.fighting.is_cavalry) {
    if (distance(here, stand) <= arm.move - kWithinReach / 2) return std::nullopt;
    stand = along(stand, here, arm.move - kWithinReach);
  }
  const bool changes = formation_of(brigade) > pb::FORMATION_COLUMN;
  if (changes && distance(here, stand) <= now.move_of(brigade) + inches(1)) return std::nullopt;
  const pb::Formation formation = changes ? pb::FORMATION_COLUMN : pb::FORMATION_UNSPECIFIED;
  const Length allowance = marcher_of(now.view(), now.house(), brigade, formation)->mover.allowance;
  return march_toward(now.game(), now.view(), brigade, allowance, stand, post.look_at, {},
                      formation);
}

}  // namespace

std::optional<pb::Order> best_entry(const Appraisal& now) {
  std::optional<pb::Order> best;
  Worth most = 0;
  for (const pb::Section& section : now.view().layout().scenario().sections()) {
    const SectionId id = id_of(section);
    const int held = now.chance_held(id);
    if (is_seen_held(now.view(), id, enemy_of(now.view().side()))) continue;
    for (const pb::Part* brigade : now.ready()) {
      // Finding a section held is worth something too: the guns can then fire on it.
      const Worth stake = now.stake_in(id) * (100 - held / 2) / 100;
      // Of two brigades that can get in, the weaker goes, leaving the stronger to attack.
      const Worth gain = stake - cost_of_leaving(now, *brigade) +
                         (stake > 0 ? casualties_of(now.view(), *brigade) : 0);
      if (gain <= most || !within(now.view().rect_of(*brigade), now.view().layout().shape(id),
                                  now.arm(*brigade).move))
        continue;
      pb::Order order;
      order.mutable_enter_section()->set_part(brigade->id());
      order.mutable_enter_section()->set_section(section.id());
      if (!now.game().check(now.view(), order)) continue;
      best = std::move(order);
      most = gain;
    }
  }
  return best;
}

std::optional<pb::Order> next_march(const Appraisal& now, std::span<const Posting> postings) {
  for (const auto& [brigade, post] : postings) {
    if (!now.can_order(*brigade) || keeps_square(now, *brigade, &post)) continue;
    const bool can_rest =
        morale_of(*brigade) == pb::MORALE_DISORDERED && moves_to_spare(now, *brigade, post) > 0;
    if (can_rest) continue;
    if (auto order = march_to(now, *brigade, post)) return order;
  }
  return std::nullopt;
}

std::optional<pb::Order> find_good_ground(const Appraisal& now, const pb::Part& brigade) {
  if (is_inside(brigade) || morale_of(brigade) != pb::MORALE_FORMED ||
      now.arm(brigade).fighting.is_cavalry)
    return std::nullopt;
  const Rect place = now.view().rect_of(brigade);
  const pb::Part* enemy = now.nearest_enemy_to(place);
  if (enemy == nullptr ||
      !within(place, now.view().rect_of(*enemy), now.infantry().move * kMovesToPrepareIn))
    return std::nullopt;
  return take_good_ground(now.game(), now.view(), brigade, now.move_of(brigade),
                          now.view().rect_of(*enemy).centre);
}

std::optional<pb::Order> keep_out_of_reach(const Appraisal& now, const pb::Part& brigade) {
  const View& view = now.view();
  const Rect place = view.rect_of(brigade);
  Length safest = now.nearest_threat_to(place);
  const bool helpless = !now.arm(brigade).fights_back || !is_steady(brigade);
  if (!helpless || is_inside(brigade) || now.enemy_moves_left() == 0 ||
      safest > now.infantry().move) {
    return std::nullopt;
  }
  const Length allowance = now.move_of(brigade);
  std::optional<pb::Order> best;
  for (int direction = 0; direction < 360; direction += 30) {
    const Point to = step(place.centre, direction, allowance);
    pb::Order order;
    order.mutable_move()->set_part(brigade.id());
    *order.mutable_move()->mutable_to() = to_message(to);
    order.mutable_move()->set_facing(place.facing);
    const Length gap = now.nearest_threat_to(place.moved_to(to));
    if (gap <= safest || !now.game().check(view, order)) continue;
    best = std::move(order);
    safest = gap;
  }
  return best;
}

std::optional<pb::Order> site_battery(const Appraisal& now, const pb::Part& battery) {
  const View& view = now.view();
  const Rect place = view.rect_of(battery);
  std::optional<Point> nearest;
  const auto consider = [&](Point point) {
    if (!nearest || distance(place.centre, point) < distance(place.centre, *nearest))
      nearest = point;
  };
  for (const pb::Section& section : view.layout().scenario().sections()) {
    if (now.chance_held(id_of(section)) > 0) consider(from_message(section.shape().centre()));
  }
  for (const pb::Part& enemy : view.parts()) {
    if (enemy.side() != view.side()) consider(view.rect_of(enemy).centre);
  }
  const Arm arm = now.arm(battery);
  // Among hills, a battery that has found nothing to fire at may be in dead ground.
  const Length range = view.layout().ground().hills().empty() ? arm.short_range.range
                                                              : arm.short_range.range * 2 / 3;
  if (!nearest && !view.layout().scenario().objectives().empty())
    nearest = centre_of_interest(view.layout().scenario());
  if (!nearest || distance(place.centre, *nearest) <= range) return std::nullopt;
  const Point goal = along(*nearest, place.centre, range);
  auto order = march_toward(now.game(), view, battery, arm.move, goal, *nearest);
  if (order && now.nearest_threat_to(place.moved_to(from_message(order->move().to()))) <=
                   now.infantry().move) {
    return std::nullopt;
  }
  return order;
}

}  // namespace garrison::brigade
