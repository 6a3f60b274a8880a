// The movement phase, away from the fighting: marching, and going in, out and through.
#include <algorithm>

#include "rules/bots/marching.h"
#include "rules/bots/skirmish/decisions.h"
#include "rules/bots/skirmish/shooting.h"
#include "rules/skirmish/passage.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish::bot {
namespace {

// Room for a block of ten to stand clear of the wall.
constexpr Length kDoorstep{230};
constexpr int kToOneSide = 60;
// Clear of the enemy's footprint, so that a way can be found to the spot.
constexpr Length kShortOfTheEnemy = inches(2);
// The ground that troops will give up so as to end a move in the order that suits them.
constexpr Length kWorthAFormation = inches(1);
// A machine with nothing to shoot at comes no nearer to the enemy than this.
constexpr Length kMachinesKeepOff = inches(14);

// S4: formed troops cannot march with the enemy near.
Length move_left(const Appraisal& now, const pb::Part& part) {
  const bool held_back =
      has_machine(part) ||
      (!is_loose(part) && std::ranges::any_of(now.enemies(), [&](const pb::Part* enemy) {
        return !is_fleeing(*enemy) &&
               within(footprint_of(part), footprint_of(*enemy), now.house.march_blocked_within);
      }));
  return held_back ? move_of(now.profile(part)) : loose_move_left(now, part);
}

std::optional<pb::Order> march(const Appraisal& now, const pb::Part& part, Point goal,
                               Point look_at) {
  const auto in_files = [&](std::optional<std::uint32_t> files) {
    return march_toward(now.game, now.view, part, move_left(now, part), goal, look_at, files);
  };
  const auto short_by = [goal](const pb::Order& order) {
    return distance(from_message(order.move().to()), goal);
  };
  std::optional<pb::Order> in_ranks = in_files({});
  if (is_loose(part)) return in_ranks;
  // Loose troops fit between houses, are harder to hit, and are not slowed by the enemy.
  std::optional<pb::Order> loose = in_files(0);
  if (!loose || !in_ranks) return loose ? loose : in_ranks;
  const bool has_ranks_to_lose = models_of(part) >= 2 * front_rank(part);
  const Length gained = short_by(*in_ranks) - short_by(*loose);
  return gained > (has_ranks_to_lose ? kWorthAFormation : -kWorthAFormation) ? loose : in_ranks;
}

std::optional<pb::Order> march_up_to(const Appraisal& now, const pb::Part& part, const Rect& goal) {
  const Point here = footprint_of(part).centre;
  const Point beside = goal.off(faces_toward(goal, here)[0], kShortOfTheEnemy);
  return march(now, part, beside, goal.centre);
}

// Before the opening or, if others are there already, to one side: they would block the view of the
// house, and with it a charge.
Point doorstep_for(const Appraisal& now, const pb::Part& part, const Portal& portal) {
  const auto is_taken = [&](Point spot) {
    for (const pb::Part& other : now.view.parts()) {
      if (other.id() != part.id() && in_open(other) &&
          distance(footprint_of(other), spot) < kHalfInch * 2)
        return true;
    }
    return false;
  };
  const Point before = step(portal.at, portal.outward, kDoorstep);
  if (!is_taken(before)) return before;
  const Point here = footprint_of(part).centre;
  const Point left = step(portal.at, portal.outward - kToOneSide, kDoorstep * 2);
  const Point right = step(portal.at, portal.outward + kToOneSide, kDoorstep * 2);
  return distance(here, left) < distance(here, right) ? left : right;
}

template <typename Passage>
void send(Passage& order, const pb::Part& part, const Portal& portal, int models) {
  order.set_part(part.id());
  *order.add_openings() = share_of(portal.id, models);
}

// The fewest that may go are sent first. The rest are then free to follow, or to go elsewhere.
std::optional<pb::Order> go_in(const Appraisal& now, const Errand& errand) {
  const pb::Part& part = *errand.part;
  const Site& site = now.site(errand.inroad.next);
  if (!within(footprint_of(part), now.table.shape(site.id), loose_move_left(now, part)))
    return std::nullopt;
  const int least = least_share(now, part);
  const bool passing_through = site.id != errand.section;
  const int wanted = passing_through || models_of(part) < 2 * least ? models_of(part) : least;
  const int models = largest_share(now, part, std::min(wanted, room_for(now, site.id, part)));
  for (const Portal& portal : site.ways_in) {
    pb::Order order;
    send(*order.mutable_go_in(), part, portal, models);
    if (auto entry = now.if_legal(order)) return entry;
  }
  return std::nullopt;
}

std::optional<pb::Order> set_out(const Appraisal& now, const Errand& errand) {
  const pb::Part& part = *errand.part;
  const Portal way_out = must(errand.inroad.way_out);
  pb::Order order;
  if (way_out.is_inner()) {
    const int room = room_for(now, errand.inroad.next, part);
    send(*order.mutable_go_through(), part, way_out,
         largest_share(now, part, std::min(errand.models, room)));
  } else {
    send(*order.mutable_go_out(), part, way_out, errand.models);
  }
  return now.if_legal(order);
}

std::optional<pb::Order> make_for_section(const Appraisal& now, const Errand& errand) {
  const pb::Part& part = *errand.part;
  const Point middle = now.table.rect(errand.inroad.next).centre;
  if (!errand.inroad.way_in) return march(now, part, middle, middle);
  const Portal& way_in = *errand.inroad.way_in;
  if (same_aim(part.skirmish().battering(), aim_at_barrier(way_in.id))) return std::nullopt;
  if (auto entry = go_in(now, errand)) return entry;
  return march(now, part, doorstep_for(now, part, way_in), middle);
}

std::optional<pb::Order> make_for_exit(const Appraisal& now, const pb::Part& part) {
  const Point exit = exit_point_for(now, part);
  const Point here = footprint_of(part).centre;
  // With its front just over the line, since no part of it may leave the table.
  const int outward = bearing(here, exit);
  const Point goal = step(exit, outward + kAboutTurn, footprint_of(part).depth / 2 - kHalfInch / 2);
  return march(now, part, goal, step(exit, outward, now.stride_of(part) * 2));
}

std::optional<pb::Order> move_for(const Appraisal& now, const Errand& errand) {
  const pb::Part& part = *errand.part;
  if (!in_open(part)) return set_out(now, errand);
  if (const SectionId attacked = section_attacked_by(now, part); attacked != SectionId::kNone) {
    if (part.skirmish().move_over() || attacked == errand.inroad.next) return std::nullopt;
    pb::Order order;
    order.mutable_withdraw()->set_part(part.id());
    order.mutable_withdraw()->set_section(raw(attacked));
    return now.if_legal(order);
  }
  if (!check_can_move(now, part)) return std::nullopt;
  switch (errand.kind) {
    case Errand::Kind::kOccupy:
      return make_for_section(now, errand);
    case Errand::Kind::kWreck:
      if (same_aim(part.skirmish().battering(), aim_at_walls(errand.section))) break;
      return march_up_to(now, part, now.table.rect(errand.section));
    case Errand::Kind::kHunt:
      return march_up_to(now, part, footprint_of(*errand.quarry));
    case Errand::Kind::kExit:
      return make_for_exit(now, part);
  }
  return std::nullopt;
}

// Batterers go on until they move, even once friends are under that roof.
std::optional<pb::Order> spare_the_house(const Appraisal& now, const pb::Part& part) {
  const SectionId section{part.skirmish().battering().walls()};
  if (section == SectionId::kNone || !now.holds(section, now.side)) return std::nullopt;
  const Point here = footprint_of(part).centre;
  const Point house = now.table.rect(section).centre;
  return march(now, part, step(here, bearing(house, here), kShortOfTheEnemy), house);
}

std::optional<pb::Order> find_a_field_of_fire(const Appraisal& now, const pb::Part& part) {
  if (!has_machine(part) || !check_can_move(now, part) || worth_of_shooting(now, part) > 0)
    return std::nullopt;
  const Point here = footprint_of(part).centre;
  std::optional<Point> goal = nearest_enemy(now, now.side, here);
  for (const Site& site : now.sites()) {
    if (!goal && site.chance_held > 0) goal = now.table.rect(site.id).centre;
  }
  if (!goal || distance(here, *goal) < kMachinesKeepOff) return std::nullopt;
  return march(now, part, *goal, *goal);
}

}  // namespace

std::optional<pb::Order> next_march(const Appraisal& now, std::span<const Errand> errands) {
  for (const Errand& errand : errands) {
    if (auto order = move_for(now, errand)) return order;
  }
  for (const pb::Part* part : now.troops()) {
    if (auto order = spare_the_house(now, *part)) return order;
    if (auto order = find_a_field_of_fire(now, *part)) return order;
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish::bot
