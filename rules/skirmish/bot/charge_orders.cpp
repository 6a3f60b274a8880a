#include "rules/skirmish/bot/charge_orders.h"

#include <algorithm>
#include <vector>

#include "rules/bots/good_ground.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/bot/estimates/charge_value.h"
#include "rules/skirmish/bot/estimates/strength.h"
#include "rules/skirmish/bot/estimates/travel_times.h"
#include "rules/skirmish/bot/leader_orders.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/charges/charge_suggestions.h"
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
// What troops will pay to clear their way, while there is time to find another.
constexpr Worth kWorthOfAWayIn = 0.3;

pb::Order charge_by(const pb::Part& part, const pb::Target& target) {
  pb::Order order;
  order.mutable_charge()->set_part(part.id());
  *order.mutable_charge()->mutable_target() = target;
  return order;
}

std::optional<pb::Order> charge_at(const Appraisal& appraisal, const pb::Part& part,
                                   const pb::Part& enemy) {
  return appraisal.if_legal(charge_by(part, target_of(id_of(enemy))));
}

std::optional<pb::Order> batter(const Appraisal& appraisal, const pb::Part& part,
                                const pb::Aim& aim) {
  const bool burns = had_better_burn(appraisal, part, aim);
  if (!burns && damage_in_a_turn(appraisal, part, aim) <= 0) return std::nullopt;
  pb::Order order;
  order.mutable_batter()->set_set_light(burns);
  order.mutable_batter()->set_part(part.id());
  *order.mutable_batter()->mutable_aim() = aim;
  return appraisal.if_legal(order);
}

// Those whose fire has caught go on to light another, since the garrison cannot be at every one.
std::optional<pb::Order> break_through(const Appraisal& appraisal, const pb::Part& part,
                                       const Obstruction& obstruction) {
  if (auto order = batter(appraisal, part, obstruction.aim())) return order;
  if (!in_open(part) || !appraisal.profile(part).torches() || part.skirmish().has_battering() ||
      !is_burning(appraisal, obstruction.aim()) ||
      appraisal.estimate(obstruction.section).is_falling)
    return std::nullopt;
  for (const SectionId wall :
       sections_within(appraisal, footprint_of(part), move_of(appraisal.profile(part)))) {
    if (appraisal.estimate(wall).wall.breaching <= 0 || appraisal.holds(wall, appraisal.side) ||
        appraisal.assault(wall) != nullptr)
      continue;
    if (auto order = batter(appraisal, part, aim_at_walls(wall))) return order;
  }
  return std::nullopt;
}

// Those who were to climb another section that is coming down go to the other ladders.
pb::Order clear_of_falling_walls(const Appraisal& appraisal, pb::Order order, SectionId goal) {
  Shares kept;
  int spare = 0;
  for (const pb::Share& share : order.charge().openings()) {
    const SectionId wall{appraisal.opening(OpeningId{share.opening()}).section()};
    if (wall != goal && (appraisal.estimate(wall).is_falling || appraisal.is_being_wrecked(wall))) {
      spare += models_of(share);
    } else {
      *kept.Add() = share;
    }
  }
  for (int model = 0; model < spare; ++model) {
    pb::Share& share = kept[model % kept.size()];
    share.set_models(share.models() + 1);
  }
  *order.mutable_charge()->mutable_openings() = std::move(kept);
  return order;
}

// S28, S32: the rules' own first suggestion for getting up there, which spreads ladders along a
// wall.
std::optional<pb::Order> scale(const Appraisal& appraisal, const pb::Part& part,
                               SectionId section) {
  pb::Options options;
  suggest_charges(appraisal, part, options);
  for (const pb::Option& option : options.options()) {
    const auto goes_up = [&](const pb::Share& share) {
      return std::ranges::count(appraisal.estimate(section).ways_up, OpeningId{share.opening()},
                                &SectionOpening::id) > 0;
    };
    if (std::ranges::any_of(option.order().charge().openings(), goes_up))
      return appraisal.if_legal(clear_of_falling_walls(appraisal, option.order(), section));
  }
  return std::nullopt;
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
  return in_open(part) && !appraisal.is_told(part, Directive::Kind::kAttack) && usable > 1 &&
         estimate.chance_held >= 1 && appraisal.assault(estimate.id) == nullptr &&
         appraisal.turns_left(appraisal.side) >= kTurnsToSpareOne &&
         !within(footprint_of(part), appraisal.layout.shape(estimate.id), kUnderTheWalls);
}

// The same goes for ladders, which do best along several sections.
bool should_bring_ladders_nearer(const Appraisal& appraisal, const pb::Part& part,
                                 const SectionEstimate& estimate) {
  return in_open(part) && !appraisal.is_told(part, Directive::Kind::kAttack) &&
         part.skirmish().ladders() > 1 && appraisal.layout.section(estimate.id).rampart() != 0 &&
         estimate.chance_held > 0 && appraisal.turns_left(appraisal.side) > 2 * kTurnsToSpareOne &&
         !within(footprint_of(part), appraisal.layout.shape(estimate.id),
                 charge_reach(appraisal, part) * 3 / 4);
}

// A charge by every opening in reach: each takes guards from the others, and one left unguarded is
// a way in.
std::optional<pb::Order> storm(const Appraisal& appraisal, const Task& task,
                               const SectionEstimate& estimate) {
  const pb::Part& part = *task.part;
  pb::Order order = charge_by(part, target_of(estimate.id));
  const std::optional<SectionOpening>& way_out = task.journey.way_out;
  if (way_out && !way_out->is_inner()) {
    *order.mutable_charge()->mutable_sally() = led_share(appraisal, part, way_out->id, task.models);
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
  if (task.journey.obstruction) return break_through(appraisal, part, *task.journey.obstruction);
  if (!task.journey.way_in) {
    for (const pb::Part* enemy : appraisal.enemies()) {
      if (!overlap(footprint_of(*enemy), appraisal.layout.shape(estimate.id))) continue;
      if (auto order = charge_at(appraisal, part, *enemy)) return order;
    }
    return std::nullopt;
  }
  if (is_shut_to(appraisal, task.journey.way_in->id, appraisal.side)) {
    return batter(appraisal, part, aim_at_barrier(task.journey.way_in->id));
  }
  // A house known to be empty is walked into, by no more models than it needs.
  if (estimate.chance_held <= 0 && !is_held_against(appraisal, estimate.id, appraisal.side) &&
      !is_burning(appraisal, estimate.id) &&
      !needs_ladder(appraisal, *task.journey.way_in, appraisal.profile(part))) {
    return std::nullopt;
  }
  if (should_bring_ladders_nearer(appraisal, part, estimate)) return std::nullopt;
  if (appraisal.ways_for(part, estimate.id).size() > estimate.ways_in.size()) {
    if (auto order = scale(appraisal, part, estimate.id)) return order;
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
    if (auto order = charge_at(appraisal, part, *enemy)) return order;
  }
  return std::nullopt;
}

// The enemy in a gate or a breach cannot be walked round.
std::optional<pb::Order> storm_the_gap(const Appraisal& appraisal, const Task& task) {
  const pb::Part& part = *task.part;
  if (!in_open(part) || !appraisal.has_ramparts() || task.journey.obstruction ||
      appraisal.caution() >= 1 || appraisal.profile(part).leader())
    return std::nullopt;
  const Rect goal = appraisal.layout.rect(task.journey.next);
  const std::optional<SectionOpening>& way_in = task.journey.way_in;
  const std::vector<Point> way =
      appraisal.walks(appraisal.side)
          .way(footprint_of(part).centre,
               way_in ? before(way_in->at, way_in->outward) : goal.centre);
  const bool is_last_chance =
      task.journey.turns + kTurnsToSpareOne > appraisal.turns_left(appraisal.side);
  const Worth will_pay = kWorthOfAWayIn + (is_last_chance ? task.gain : 0);
  for (const pb::Part* enemy : appraisal.enemies()) {
    if (!stand_in_the_way(*enemy, way) || worth_of_charging(appraisal, part, *enemy) + will_pay < 0)
      continue;
    if (auto order = charge_at(appraisal, part, *enemy)) return order;
  }
  return std::nullopt;
}

std::optional<pb::Order> take_the_ground(const Appraisal& appraisal, const Task& task) {
  const pb::Part& part = *task.part;
  for (const pb::Part* enemy : appraisal.enemies()) {
    if (!in_open(part) || objective_at(appraisal.layout, footprint_of(*enemy)) != task.objective ||
        worth_of_charging(appraisal, part, *enemy) + kWorthOfAWayIn < 0)
      continue;
    if (auto order = charge_at(appraisal, part, *enemy)) return order;
  }
  return std::nullopt;
}

std::optional<pb::Order> hunt(const Appraisal& appraisal, const Task& task) {
  if (task.journey.turns > 1) return std::nullopt;
  pb::Order order = charge_by(*task.part, target_of(id_of(*task.target)));
  if (const std::optional<SectionOpening>& way_out = task.journey.way_out)
    *order.mutable_charge()->mutable_sally() =
        led_share(appraisal, *task.part, way_out->id, task.models);
  return appraisal.if_legal(order);
}

}  // namespace

std::optional<pb::Order> charge_for(const Appraisal& appraisal, const Task& task) {
  const pb::Part& part = *task.part;
  if (!check_can_charge(appraisal, part)) return std::nullopt;
  switch (task.first_step()) {
    case Task::Kind::kOccupy:
      if (auto order = force_a_way_in(appraisal, task)) return order;
      return storm_the_gap(appraisal, task);
    case Task::Kind::kHoldGap:
    case Task::Kind::kJoin:
      break;
    case Task::Kind::kWreck:
      return batter(appraisal, part, aim_at_walls(task.section));
    case Task::Kind::kHunt:
      return hunt(appraisal, task);
    case Task::Kind::kHoldGround:
      return appraisal.is_siege ? take_the_ground(appraisal, task)
                                : cut_a_way_through(appraisal, part);
    case Task::Kind::kExit:
      return cut_a_way_through(appraisal, part);
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish::bot
