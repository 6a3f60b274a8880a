#include "rules/brigade/options/options.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "rules/brigade/combat/attack_order.h"
#include "rules/brigade/firing/fire_order.h"
#include "rules/brigade/movement/enter_order.h"
#include "rules/brigade/movement/move_order.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/towns/faces.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/readiness.h"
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
        options_(options) {}

  void list() {
    const std::vector<pb::Target> targets = nearby_targets();
    for (const pb::Target& target : targets) offer_fire(target);
    for (const pb::Target& target : targets) {
      if (!within(place_, rect_of(view_, target), arm_.move + inches(1))) continue;
      if (target.has_section()) offer_entry(target);
      for (const pb::Face face : kFaces) offer_attack(target, face);
    }
    options_.set_allowance(arm_.move.hundredths);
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

  void offer_attack(const pb::Target& target, pb::Face face) {
    pb::Attack attack;
    attack.set_part(brigade_.id());
    *attack.mutable_target() = target;
    attack.set_face(face);
    if (!judge_attack(view_, house_, attack)) return;
    const bool suspected = target.has_section() && !is_seen_held(view_, SectionId{target.section()},
                                                                 enemy_of(brigade_.side()));
    const std::string label =
        fmt::format("Attack {} on the {} face{}", name_of(view_, target),
                    name_of_face(rect_of(view_, target), face), suspected ? ", on suspicion" : "");
    *add_option(options_, label, target).mutable_attack() = attack;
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
  pb::Options& options_;
};

}  // namespace

void offer_brigade_orders(const View& view, const HouseRules& house, const pb::Part& brigade,
                          pb::Options& options) {
  if (const auto ready = brigade_to_order(view, brigade.id()); !ready) {
    *options.mutable_refusal() = ready.error();
    return;
  }
  OptionLister(view, house, brigade, options).list();
}

void offer_side_orders(const View& view, pb::Options& options) {
  for (const pb::Part& part : view.parts()) {
    if (part.side() == view.side() && is_ready(part)) options.add_ready_parts(part.id());
  }
  const bool attacking = !view.get_or_blank<pb::BrigadeMove>().attacks().empty();
  add_option(options, attacking ? "End the move and fight" : "End the move").mutable_end_phase();
}

}  // namespace garrison::brigade
