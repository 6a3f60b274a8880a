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

// Comes out of a section, and goes as far toward the point as it can in a straight line.
std::optional<pb::Order> come_out_toward(const Appraisal& now, const pb::Part& brigade,
                                         Point goal) {
  const Point here = now.view().rect_of(brigade).centre;
  pb::Order order;
  order.mutable_leave_section()->set_part(brigade.id());
  for (const int quarters : {5, 4, 3}) {
    const Length length = std::min(now.arm(brigade).move * quarters / 4, distance(here, goal));
    *order.mutable_leave_section()->mutable_to() = to_message(along(here, goal, length));
    if (now.game().check(now.view(), order)) return order;
  }
  order.mutable_leave_section()->clear_to();
  return now.game().check(now.view(), order) ? std::optional(order) : std::nullopt;
}

// B18: a line or a square forms column to march.
std::optional<pb::Order> march_to(const Appraisal& now, const pb::Part& brigade, const Post& post,
                                  std::span<const LineOfFire> lines_of_fire) {
  if (is_inside(brigade)) {
    const bool is_sent = now.directive(brigade).goal == post.goal;
    return is_sent ? come_out_toward(now, brigade, post.stand) : std::nullopt;
  }
  const Point here = now.view().rect_of(brigade).centre;
  const Arm& arm = now.arm(brigade);
  Point stand = post.stand;
  if (post.enemy != nullptr && arm.fighting.is_cavalry) {
    if (distance(here, stand) <= arm.move - kWithinReach / 2) return std::nullopt;
    stand = along(stand, here, arm.move - kWithinReach);
  }
  const bool changes = formation_of(brigade) > pb::FORMATION_COLUMN;
  if (changes && distance(here, stand) <= now.move_of(brigade) + inches(1)) return std::nullopt;
  const pb::Formation formation = changes ? pb::FORMATION_COLUMN : pb::FORMATION_UNSPECIFIED;
  const Length allowance = marcher_of(now.view(), now.house(), brigade, formation)->mover.allowance;
  return march_along(now.game(), now.view(),
                     {brigade, allowance, post.look_at, lines_of_fire, {}, formation},
                     way_to_goal(now.view(), brigade, stand));
}

}  // namespace

std::optional<Intent> best_entry(const Appraisal& now) {
  std::optional<Intent> best;
  Worth most = 0;
  for (const pb::Part* brigade : now.ready()) {
    // Troops told to stay in the open still try a prize beside them that may be empty.
    const bool waits_outside =
        !is_inside(*brigade) && now.is_told(*brigade, Directive::Kind::kStay);
    if (!now.arm(*brigade).may_enter_towns || (now.is_held_back(*brigade) && !waits_outside))
      continue;
    const Shape place = now.view().rect_of(*brigade);
    const Length reach = is_inside(*brigade) ? kTouching : now.arm(*brigade).move;
    const Goal told = now.directive(*brigade).goal;
    for (const pb::Section& section : now.view().layout().scenario().sections()) {
      const SectionId id = id_of(section);
      if (!place.bounds().near(now.view().layout().shape(id).bounds(), reach) ||
          (told != Goal{} && told != Goal::of(id)) || now.is_ours(id) ||
          is_seen_held(now.view(), id, enemy_of(now.view().side())))
        continue;
      // Finding a section held is worth something too: the guns can then fire on it.
      const int held = now.chance_held(id);
      const Worth stake = now.stake_in(id) * (100 - held / 2) / 100;
      // Of two brigades that can get in, the weaker goes, leaving the stronger to attack.
      const Worth gain = stake + (told != Goal{} ? kPoint : -cost_of_leaving(now, *brigade)) +
                         (stake > 0 ? casualties_of(now.view(), *brigade) : 0);
      if (gain <= most || !within(place, now.view().layout().shape(id), reach)) continue;
      pb::Order order;
      order.mutable_enter_section()->set_part(brigade->id());
      order.mutable_enter_section()->set_section(section.id());
      if (!now.game().check(now.view(), order)) continue;
      best = intend(
          std::move(order),
          held > 0 ? "If {} is empty it is won without a fight, and if not it gives the enemy away."
                   : "{} seems to be empty, and can be had without a fight.",
          Goal::of(id));
      most = gain;
    }
  }
  return best;
}

std::optional<Intent> march_to_post(const Appraisal& now, const pb::Part& brigade, const Post& post,
                                    std::span<const LineOfFire> lines_of_fire) {
  if (!now.can_order(brigade) || keeps_square(now, brigade, &post)) return std::nullopt;
  const bool can_rest = morale_of(brigade) == pb::MORALE_DISORDERED &&
                        moves_to_spare(now, brigade, post) > 0 &&
                        !now.is_told(brigade, Directive::Kind::kGoFor);
  if (can_rest) return std::nullopt;
  return intend(march_to(now, brigade, post, lines_of_fire),
                post.enemy != nullptr ? "It closes on {}, to attack in a later move."
                                      : "It brings the brigade nearer to {}.",
                post.goal);
}

std::optional<pb::Order> find_good_ground(const Appraisal& now, const pb::Part& brigade) {
  if (is_inside(brigade) || morale_of(brigade) != pb::MORALE_FORMED ||
      now.arm(brigade).fighting.is_cavalry || now.is_held_back(brigade))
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
  if (is_inside(brigade) || now.is_told(brigade, Directive::Kind::kStay) ||
      now.is_told(brigade, Directive::Kind::kFire))
    return std::nullopt;
  if (now.is_told(brigade, Directive::Kind::kFallBack)) {
    const pb::Part* enemy = now.nearest_enemy_to(place);
    if (enemy == nullptr) return std::nullopt;
    return march_away(now.game(), view,
                      {brigade, now.move_of(brigade), view.rect_of(*enemy).centre});
  }
  const bool helpless = !now.arm(brigade).fights_back || !is_steady(brigade);
  if (!helpless || now.enemy_moves_left() == 0) return std::nullopt;
  Length safest = now.nearest_threat_to(place);
  if (safest > now.infantry().move) return std::nullopt;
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
  // Guns that cannot get out of reach do more by firing.
  return is_steady(brigade) && safest <= now.infantry().move ? std::nullopt : best;
}

std::optional<pb::Order> site_battery(const Appraisal& now, const pb::Part& battery,
                                      std::span<const LineOfFire> lines_of_fire) {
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
  const Arm& arm = now.arm(battery);
  // Among hills, a battery that has found nothing to fire at may be in dead ground.
  const Length range = view.layout().ground().hills().empty() ? arm.short_range.range
                                                              : arm.short_range.range * 2 / 3;
  if (!nearest && !view.layout().scenario().objectives().empty())
    nearest = centre_of_interest(view.layout().scenario());
  if (!nearest || distance(place.centre, *nearest) <= range) return std::nullopt;
  const Point goal = along(*nearest, place.centre, range);
  auto order = march_along(now.game(), view, {battery, arm.move, *nearest, lines_of_fire},
                           way_to_goal(view, battery, goal));
  if (order && now.nearest_threat_to(place.moved_to(from_message(order->move().to()))) <=
                   now.infantry().move) {
    return std::nullopt;
  }
  return order;
}

}  // namespace garrison::brigade
