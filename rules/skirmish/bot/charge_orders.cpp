#include "rules/skirmish/bot/charge_orders.h"

#include <algorithm>
#include <vector>

#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/bot/charge_value.h"
#include "rules/skirmish/bot/strength.h"
#include "rules/skirmish/bot/travel_times.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish::bot {
namespace {

// From this near, a turn's manoeuvring would bring no more openings within reach.
constexpr Length kUnderTheWalls = inches(3);
// With fewer turns than this left, there is no time to look for a better way in.
constexpr int kTurnsToSpareOne = 2;
// A column cannot slip past an enemy who is nearer than this to its line of march.
constexpr Length kRoomToPass = inches(2);

pb::Order charge_by(const pb::Part& part, const pb::Target& target) {
  pb::Order order;
  order.mutable_charge()->set_part(part.id());
  *order.mutable_charge()->mutable_target() = target;
  return order;
}

std::optional<pb::Order> batter(const Appraisal& appraisal, const pb::Part& part,
                                const pb::Aim& aim) {
  if (damage_in_a_turn(appraisal, part, aim) <= 0) return std::nullopt;
  pb::Order order;
  order.mutable_batter()->set_part(part.id());
  *order.mutable_batter()->mutable_aim() = aim;
  return appraisal.if_legal(order);
}

// The openings that the charge could name, with the ones that nobody is attacking yet first.
std::vector<OpeningId> openings_in_reach(const Appraisal& appraisal,
                                         const SectionEstimate& estimate, pb::Order order,
                                         int models) {
  std::vector<OpeningId> openings;
  pb::Share& share = *order.mutable_charge()->add_openings();
  for (const SectionOpening& opening : estimate.ways_in) {
    share = share_of(opening.id, models);
    if (appraisal.game.check(appraisal.view, order)) openings.push_back(opening.id);
  }
  std::ranges::stable_partition(
      openings, [&](OpeningId opening) { return !is_attacked(appraisal, estimate.id, opening); });
  return openings;
}

// One guarded door can be held all day, so it pays to walk up to where two can be charged.
bool should_close_in_first(const Appraisal& appraisal, const pb::Part& part,
                           const SectionEstimate& estimate) {
  const auto usable =
      std::ranges::count_if(estimate.ways_in, [&appraisal](const SectionOpening& opening) {
        return !opening.is_inner() && !is_barred(appraisal, opening.id);
      });
  return in_open(part) && usable > 1 && estimate.chance_held >= 1 &&
         appraisal.assault(estimate.id) == nullptr &&
         appraisal.turns_left(appraisal.side) >= kTurnsToSpareOne &&
         !within(footprint_of(part), appraisal.layout.shape(estimate.id), kUnderTheWalls);
}

// A charge by every opening in reach: each takes guards from the others, and one left unguarded is
// a way in.
std::optional<pb::Order> storm(const Appraisal& appraisal, const Task& task,
                               const SectionEstimate& estimate) {
  const pb::Part& part = *task.part;
  pb::Order order = charge_by(part, target_of(estimate.id));
  const std::optional<SectionOpening>& way_out = task.journey.way_out;
  if (way_out && !way_out->is_inner()) {
    *order.mutable_charge()->mutable_sally() = share_of(way_out->id, task.models);
  }
  const int models = in_open(part) ? models_of(part) : task.models;

  const std::vector<OpeningId> openings = openings_in_reach(appraisal, estimate, order, models);
  const int fronts = std::min(static_cast<int>(openings.size()), models);
  if (fronts == 0 || (openings.size() == 1 && should_close_in_first(appraisal, part, estimate))) {
    return std::nullopt;
  }
  for (int front = 0; front < fronts; ++front) {
    *order.mutable_charge()->add_openings() =
        share_of(openings[front], models / fronts + (front < models % fronts ? 1 : 0));
  }
  return appraisal.if_legal(order);
}

std::optional<pb::Order> force_a_way_in(const Appraisal& appraisal, const Task& task) {
  const pb::Part& part = *task.part;
  const SectionEstimate& estimate = appraisal.estimate(task.journey.next);
  if (!within(appraisal.view.rect_of(part), appraisal.layout.shape(estimate.id),
              charge_reach(appraisal, part))) {
    return std::nullopt;
  }
  if (!task.journey.way_in) {
    for (const pb::Part* enemy : appraisal.enemies()) {
      if (!overlap(footprint_of(*enemy), appraisal.layout.shape(estimate.id))) continue;
      if (auto order = appraisal.if_legal(charge_by(part, target_of(id_of(*enemy))))) return order;
    }
    return std::nullopt;
  }
  if (is_shut_to(appraisal, task.journey.way_in->id, appraisal.side)) {
    return batter(appraisal, part, aim_at_barrier(task.journey.way_in->id));
  }
  // A house known to be empty is walked into, by no more models than it needs.
  if (estimate.chance_held <= 0 && !is_held_against(appraisal, estimate.id, appraisal.side)) {
    return std::nullopt;
  }
  return storm(appraisal, task, estimate);
}

// Troops who stand between a part and its exit will charge it if it does not charge them.
std::optional<pb::Order> cut_a_way_through(const Appraisal& appraisal, const pb::Part& part) {
  if (!in_open(part)) return std::nullopt;
  for (const pb::Part* enemy : appraisal.enemies()) {
    const bool in_the_way =
        !is_fleeing(*enemy) && !is_in_contact(*enemy) &&
        passes_nearer(footprint_of(part).centre, exit_point_for(appraisal, part),
                      footprint_of(*enemy), kRoomToPass);
    if (!in_the_way || worth_of_charging(appraisal, *enemy, part) <= 0) continue;
    if (auto order = appraisal.if_legal(charge_by(part, target_of(id_of(*enemy))))) return order;
  }
  return std::nullopt;
}

std::optional<pb::Order> charge_for(const Appraisal& appraisal, const Task& task) {
  const pb::Part& part = *task.part;
  switch (task.kind) {
    case Task::Kind::kOccupy:
      return force_a_way_in(appraisal, task);
    case Task::Kind::kWreck:
      return batter(appraisal, part, aim_at_walls(task.section));
    case Task::Kind::kHunt:
      return appraisal.if_legal(charge_by(part, target_of(id_of(*task.target))));
    case Task::Kind::kHoldGround:
    case Task::Kind::kExit:
      return cut_a_way_through(appraisal, part);
  }
  return std::nullopt;
}

}  // namespace

std::optional<pb::Order> next_charge(const Appraisal& appraisal, std::span<const Task> tasks) {
  for (const Task& task : tasks) {
    if (!check_can_charge(appraisal, *task.part)) continue;
    if (auto order = charge_for(appraisal, task)) return order;
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish::bot
