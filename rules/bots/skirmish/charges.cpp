// The charges phase: storming, battering, and falling on troops in the open.
#include <algorithm>

#include "rules/bots/skirmish/brawls.h"
#include "rules/bots/skirmish/decisions.h"
#include "rules/skirmish/charging.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish::bot {
namespace {

// From this near, a turn's manoeuvring would bring no more openings within reach.
constexpr Length kUnderTheWalls = inches(3);
// With fewer turns than this left, there is no time to look for a better way in.
constexpr int kTurnsToSpareOne = 2;
// A column cannot slip past an enemy who is nearer than this to its line of march.
constexpr Length kElbowRoom = inches(2);

pb::Order charge_by(const pb::Part& part, const pb::Target& target) {
  pb::Order order;
  order.mutable_charge()->set_part(part.id());
  *order.mutable_charge()->mutable_target() = target;
  return order;
}

std::optional<pb::Order> batter(const Appraisal& now, const pb::Part& part, const pb::Aim& aim) {
  if (damage_in_a_turn(now, part, aim) <= 0) return std::nullopt;
  pb::Order order;
  order.mutable_batter()->set_part(part.id());
  *order.mutable_batter()->mutable_aim() = aim;
  return now.if_legal(order);
}

// Those that the charge could name, with the ones that nobody is attacking yet first.
std::vector<OpeningId> openings_in_reach(const Appraisal& now, const Site& site, pb::Order order,
                                         int models) {
  std::vector<OpeningId> openings;
  pb::Share& share = *order.mutable_charge()->add_openings();
  for (const Portal& portal : site.ways_in) {
    share = share_of(portal.id, models);
    if (now.game.check(now.view, order)) openings.push_back(portal.id);
  }
  std::ranges::stable_partition(
      openings, [&](OpeningId opening) { return !is_attacked(now, site.id, opening); });
  return openings;
}

// One guarded door can be held all day, so it pays to walk up to where two can be charged.
bool should_close_in_first(const Appraisal& now, const pb::Part& part, const Site& site) {
  const auto usable = std::ranges::count_if(site.ways_in, [&now](const Portal& portal) {
    return !portal.is_inner() && !is_barred(now, portal.id);
  });
  return in_open(part) && usable > 1 && site.chance_held >= 1 && now.assault(site.id) == nullptr &&
         now.turns_left(now.side) >= kTurnsToSpareOne &&
         !within(footprint_of(part), now.table.shape(site.id), kUnderTheWalls);
}

// By every opening in reach: each takes guards from the others, and one left unguarded is a way in.
std::optional<pb::Order> storm(const Appraisal& now, const Errand& errand, const Site& site) {
  const pb::Part& part = *errand.part;
  pb::Order order = charge_by(part, target_of(site.id));
  const std::optional<Portal>& way_out = errand.inroad.way_out;
  if (way_out && !way_out->is_inner())
    *order.mutable_charge()->mutable_sally() = share_of(way_out->id, errand.models);
  const int models = in_open(part) ? models_of(part) : errand.models;

  const std::vector<OpeningId> openings = openings_in_reach(now, site, order, models);
  const int fronts = std::min(static_cast<int>(openings.size()), models);
  if (fronts == 0 || (openings.size() == 1 && should_close_in_first(now, part, site)))
    return std::nullopt;
  for (int front = 0; front < fronts; ++front) {
    *order.mutable_charge()->add_openings() =
        share_of(openings[front], models / fronts + (front < models % fronts ? 1 : 0));
  }
  return now.if_legal(order);
}

std::optional<pb::Order> force_a_way_in(const Appraisal& now, const Errand& errand) {
  const pb::Part& part = *errand.part;
  const Site& site = now.site(errand.inroad.next);
  if (!within(now.view.rect_of(part), now.table.shape(site.id), charge_reach(now, part)))
    return std::nullopt;
  if (!errand.inroad.way_in) {
    for (const pb::Part* enemy : now.enemies()) {
      if (!overlap(footprint_of(*enemy), now.table.shape(site.id))) continue;
      if (auto order = now.if_legal(charge_by(part, target_of(id_of(*enemy))))) return order;
    }
    return std::nullopt;
  }
  if (is_shut_to(now, errand.inroad.way_in->id, now.side))
    return batter(now, part, aim_at_barrier(errand.inroad.way_in->id));
  // A house known to be empty is walked into, by no more than it needs.
  if (site.chance_held <= 0 && !is_held_against(now, site.id, now.side)) return std::nullopt;
  return storm(now, errand, site);
}

// Troops who stand between a part and its exit will charge it if it does not charge them.
std::optional<pb::Order> cut_a_way_through(const Appraisal& now, const pb::Part& part) {
  if (!in_open(part)) return std::nullopt;
  for (const pb::Part* enemy : now.enemies()) {
    const bool in_the_way = !is_fleeing(*enemy) && !is_in_contact(*enemy) &&
                            passes_nearer(footprint_of(part).centre, exit_point_for(now, part),
                                          footprint_of(*enemy), kElbowRoom);
    if (!in_the_way || worth_of_charging(now, *enemy, part) <= 0) continue;
    if (auto order = now.if_legal(charge_by(part, target_of(id_of(*enemy))))) return order;
  }
  return std::nullopt;
}

std::optional<pb::Order> charge_for(const Appraisal& now, const Errand& errand) {
  const pb::Part& part = *errand.part;
  switch (errand.kind) {
    case Errand::Kind::kOccupy:
      return force_a_way_in(now, errand);
    case Errand::Kind::kWreck:
      return batter(now, part, aim_at_walls(errand.section));
    case Errand::Kind::kHunt:
      return now.if_legal(charge_by(part, target_of(id_of(*errand.quarry))));
    case Errand::Kind::kExit:
      return cut_a_way_through(now, part);
  }
  return std::nullopt;
}

}  // namespace

std::optional<pb::Order> next_charge(const Appraisal& now, std::span<const Errand> errands) {
  for (const Errand& errand : errands) {
    if (!check_can_charge(now, *errand.part)) continue;
    if (auto order = charge_for(now, errand)) return order;
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish::bot
