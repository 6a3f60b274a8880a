#include "rules/brigade/options/options.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "rules/brigade/combat/attack_order.h"
#include "rules/brigade/command/command_points.h"
#include "rules/brigade/command/general_order.h"
#include "rules/brigade/firing/fire_order.h"
#include "rules/brigade/marches/brigade_marches.h"
#include "rules/brigade/movement/enter_order.h"
#include "rules/brigade/movement/move_order.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/towns/faces.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/formations.h"
#include "rules/brigade/troops/readiness.h"
#include "rules/table/arrivals/arrive_order.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

// Lists one brigade's options by judging each order that it might be given.
class OptionLister {
 public:
  OptionLister(const View& view, const HouseRules& house, const pb::Part& brigade,
               pb::Options& options)
      : view_(view),
        house_(house),
        brigade_(brigade),
        place_(view.rect_of(brigade)),
        arm_(arm_of(view, house, brigade)),
        move_(mover_from(view, house, brigade, place_.centre).allowance),
        options_(options) {}

  void list_shots() {
    for (const pb::Target& target : targets_) offer_fire(target);
  }

  void list_the_rest() {
    Result<AttackPlanner> as_it_is = AttackPlanner::of(view_, house_, brigade_.id());
    Result<AttackPlanner> in_column =
        AttackPlanner::of(view_, house_, brigade_.id(), pb::FORMATION_COLUMN);
    for (const pb::Target& target : targets_) {
      if (!within(place_, rect_of(view_, target), arm_.move + inches(1))) continue;
      if (target.has_section()) offer_entry(target);
      Result<AttackPlanner>& planner =
          as_it_is && as_it_is->check_may_attack(target) ? as_it_is : in_column;
      if (!planner || !planner->check_may_attack(target)) continue;
      for (const pb::Face face : kFaces) offer_attack(*planner, target, face);
    }
    for (const pb::Formation formation : kFormations) offer_formation(formation);
    options_.set_allowance(move_.hundredths);
    if (is_inside(brigade_)) {
      for (const pb::Face face : kFaces) offer_exit(face);
    } else {
      draw_reach_from(place_.centre);
    }
  }

 private:
  // The enemies and sections that may be within range or reach, the nearest first.
  [[nodiscard]] std::vector<pb::Target> nearby_targets() const {
    std::vector<std::pair<Length, pb::Target>> found;
    const Length range = std::max(arm_.long_range.range, arm_.move + inches(1));
    const Shape shape = place_;
    const auto add = [&](const Shape& other, const pb::Target& target) {
      if (shape.bounds().near(other.bounds(), range))
        found.emplace_back(distance(shape, other), target);
    };
    for (const pb::Part& part : view_.parts()) {
      if (part.side() != brigade_.side() && !is_inside(part))
        add(view_.rect_of(part), target_of(id_of(part)));
    }
    for (const pb::Section& section : view_.layout().scenario().sections()) {
      add(view_.layout().shape(id_of(section)), target_of(id_of(section)));
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<pb::Target> targets;
    targets.reserve(found.size());
    for (auto& [gap, target] : found) targets.push_back(std::move(target));
    return targets;
  }

  void offer_fire(const pb::Target& target) {
    pb::Fire fire;
    fire.set_part(brigade_.id());
    *fire.mutable_target() = target;
    if (!judge_fire(view_, house_, fire)) return;
    *add_option(options_, "Fire at " + name_of(view_, target), target).mutable_fire() = fire;
  }

  void offer_entry(const pb::Target& target) {
    pb::EnterSection entry;
    entry.set_part(brigade_.id());
    entry.set_section(target.section());
    if (!judge_enter(view_, house_, entry)) return;
    *add_option(options_, "Enter " + name_of(view_, target), target).mutable_enter_section() =
        entry;
  }

  void offer_attack(AttackPlanner& planner, const pb::Target& target, pb::Face face) {
    Result<PlannedAttack> plan = planner.plan(target, face);
    if (!plan) return;
    plan->attack.clear_ground();
    const std::string_view verb = planner.marcher().has_changed ? "Form column and attack"
                                  : arm_.fighting.is_cavalry    ? "Charge"
                                                                : "Attack";
    const bool suspected = target.has_section() && !is_seen_held(view_, SectionId{target.section()},
                                                                 enemy_of(brigade_.side()));
    const std::string label =
        fmt::format("{} {} on {}{}", verb, name_of(view_, target),
                    face_attacked(view_, house_, plan->attack), suspected ? ", on suspicion" : "");
    *add_option(options_, label, target).mutable_attack() = plan->attack;
  }

  // The change is suggested on the spot, or as near to it as there is room.
  void offer_formation(pb::Formation formation) {
    const Result<Marcher> marcher = marcher_of(view_, house_, brigade_, formation);
    if (!marcher || !marcher->has_changed) return;
    const Rect wanted = footprint_at(view_, house_, marcher->brigade, place_.centre, place_.facing);
    const auto spot =
        nearest_fit(view_, placing_of(view_, house_, brigade_), {wanted, place_.centre});
    if (!spot) return;
    pb::Move move;
    move.set_part(brigade_.id());
    *move.mutable_to() = to_message(spot->footprint.centre);
    move.set_facing(place_.facing);
    move.set_formation(formation);
    if (!judge_move(view_, house_, move)) return;
    pb::Option& option =
        propose(options_, fmt::format("Form {}", formation_row(house_, formation).name));
    *option.mutable_order()->mutable_move() = move;
    option.set_allowance(marcher->mover.allowance.hundredths);
    RouteFinder(view_, marcher->mover).draw_reach(*option.mutable_reach());
  }

  void offer_exit(pb::Face face) {
    if (!gives_onto_open_ground(view_, house_, place_, face)) return;
    draw_reach_from(point_outside(view_, house_, place_, face));
    pb::LeaveSection exit;
    exit.set_part(brigade_.id());
    exit.set_face(face);
    if (!judge_leave(view_, house_, exit)) return;
    *add_option(options_, fmt::format("Leave by the {} face", name_of_face(place_, face)))
         .mutable_leave_section() = exit;
  }

  void draw_reach_from(Point start) {
    RouteFinder(view_, mover_from(view_, house_, brigade_, start))
        .draw_reach(*options_.mutable_reach());
  }

  const View& view_;
  const HouseRules& house_;
  const pb::Part& brigade_;
  Rect place_;
  Arm arm_;
  Length move_;
  pb::Options& options_;
  std::vector<pb::Target> targets_ = nearby_targets();
};

}  // namespace

void offer_brigade_orders(const View& view, const HouseRules& house, const pb::Part& brigade,
                          pb::Options& options) {
  if (const auto ready = brigade_to_order(view, brigade.id()); !ready) {
    *options.mutable_refusal() = ready.error();
    return;
  }
  const Result<> paid = check_can_pay(view, cost_of_order(view, house, brigade));
  OptionLister lister(view, house, brigade, options);
  if (paid || is_inside(brigade)) lister.list_shots();
  if (paid) {
    lister.list_the_rest();
  } else if (options.options().empty()) {
    *options.mutable_refusal() = paid.error();
  }
}

void offer_side_orders(const View& view, const HouseRules& house, pb::Options& options) {
  for (const pb::Part& part : view.parts()) {
    if (part.side() != view.side() || !is_ready(part)) continue;
    // B20: a garrison fires for nothing.
    if (is_inside(part) || check_can_pay(view, cost_of_order(view, house, part)))
      options.add_ready_parts(part.id());
  }
  offer_arrival(view, BrigadeMarches(house), options);
  const bool attacking = !view.get_or_blank<pb::BrigadeMove>().attacks().empty();
  add_option(options, attacking ? "End the move and fight" : "End the move").mutable_end_phase();
  offer_general_moves(view, house, options);
}

}  // namespace garrison::brigade
