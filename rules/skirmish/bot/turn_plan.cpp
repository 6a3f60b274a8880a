#include "rules/skirmish/bot/turn_plan.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/lists.h"
#include "rules/skirmish/bot/assault_orders.h"
#include "rules/skirmish/bot/charge_orders.h"
#include "rules/skirmish/bot/ground_plan_orders.h"
#include "rules/skirmish/bot/leader_orders.h"
#include "rules/skirmish/bot/movement_orders.h"
#include "rules/skirmish/bot/shooting_orders.h"
#include "rules/skirmish/buildings/capacity.h"

namespace garrison::skirmish::bot {
namespace {

// A unit that is being shared among houses needs a plan for each.
constexpr int kMostPlansInAPhase = 8;

constexpr std::string_view kPurposeOfJoining =
    "A leader is safer among troops, and lends them his nerve.";

// The task, for its troops as they now are; nothing if they or their target are gone.
std::optional<Task> as_it_stands(Task task, const View& view) {
  task.part = view.find<pb::Part>(id_of(*task.part));
  if (task.part == nullptr || is_fleeing(*task.part) || !view.commands(unit_of(*task.part)) ||
      in_open(*task.part) == task.journey.way_out.has_value())
    return std::nullopt;
  task.models = std::min(task.models, models_of(*task.part));
  if (task.target == nullptr) return task;
  task.target = view.find<pb::Part>(id_of(*task.target));
  return task.target != nullptr ? std::optional(task) : std::nullopt;
}

std::string_view purpose_of_occupying(const Appraisal& appraisal, const Task& task,
                                      const pb::Order& order) {
  const SectionEstimate& estimate = appraisal.estimate(task.section);
  if (order.has_batter()) return "It opens a way to {}.";
  if (order.has_withdraw()) return "They are of more use at {} than in this assault.";
  if (task.journey.next != task.section) return "It is the quickest way to {}.";
  if (appraisal.holds(task.section, appraisal.side)) return "{} needs more men to be held.";
  if (estimate.wall.is_ours) return "The enemy is coming at {}, and it needs guards.";
  if (order.has_charge()) {
    if (!can_be_in(appraisal, task.section, appraisal.profile(*task.part)))
      return "They cannot go into {}, but they can find out who is there, and fight its guards.";
    return estimate.chance_held < 1
               ? "If {} is empty they walk in, and if not they are at its openings."
               : "They storm {}. Each opening that is attacked takes guards from the others.";
  }
  if (order.has_go_through()) return "It puts a garrison in {}, unseen.";
  if (!order.has_go_in()) return "It brings them nearer to {}.";
  return models_of(order.go_in().openings(0)) < models_of(*task.part)
             ? "A few are enough to take {}, and leave the rest free."
             : "It puts a garrison in {}.";
}

std::string_view purpose_of(const Appraisal& appraisal, const Task& task, const pb::Order& order) {
  switch (task.kind) {
    case Task::Kind::kOccupy:
      return purpose_of_occupying(appraisal, task, order);
    case Task::Kind::kWreck:
      return "They can bring {} down on whoever is in it.";
    case Task::Kind::kHunt:
      return order.has_charge() ? "A fight with {} should cost the enemy the most."
                                : "They close on {}, to charge in a later turn.";
    case Task::Kind::kExit:
      return order.has_charge() ? "The enemy bars the way to {}." : "They make for {}.";
    case Task::Kind::kHoldGround:
      return order.has_charge() ? "The enemy must be driven off {}." : "They go to hold {}.";
    case Task::Kind::kHoldGap:
      return "They go to meet whoever comes through {}.";
    case Task::Kind::kJoin:
      break;
  }
  return kPurposeOfJoining;
}

}  // namespace

TurnPlan::TurnPlan(const View& view, Notes& notes, const Tactics& tactics)
    : notes_(notes), tactics_(tactics), turn_(view.status().turn()), side_(view.side()) {}

bool TurnPlan::is_for(const View& view) const {
  return view.status().turn() == turn_ && view.side() == side_;
}

std::optional<Intent> TurnPlan::next(const Game& game, const View& view) {
  // The same phase may be played again, after a take-back.
  if (view.status().phase() != phase_ || has_ended_phase_) begin(view.status().phase());
  std::optional<Intent> intent;
  if (phase_ == pb::PHASE_SHOOTING) {
    const Appraisal appraisal(game, view, notes_, tactics_);
    if (!queue_) queue_.emplace(view.parts_of(side_));
    intent = queue_->next(view, [&](const pb::Part& part) { return next_shot(appraisal, part); });
  } else {
    intent =
        phase_ == pb::PHASE_CHARGES ? next_for_a_task(game, view) : next_in_movement(game, view);
  }
  has_ended_phase_ = !intent;
  has_ordered_in_phase_ |= intent.has_value();
  has_ordered_since_plan_ |= intent.has_value();
  return intent;
}

void TurnPlan::begin(pb::Phase phase) {
  const bool plan_stands =
      phase_ == pb::PHASE_CHARGES && phase == pb::PHASE_MOVEMENT && !has_ordered_in_phase_;
  if (!plan_stands) {
    notes_.estimates.clear();
    plan_ = {};
    planned_on_.reset();
  }
  phase_ = phase;
  next_task_ = 0;
  plans_in_phase_ = 0;
  has_ordered_in_phase_ = has_ordered_since_plan_ = false;
  queue_.reset();
}

std::optional<Intent> TurnPlan::next_in_movement(const Game& game, const View& view) {
  if (auto order = march_on(game, view))
    return intend(std::move(order), "Troops that are due should come on at once.");
  const Appraisal appraisal(game, view, notes_, tactics_);
  if (auto order = next_to_join_inside(appraisal))
    return intend(std::move(order), kPurposeOfJoining);
  if (auto order = next_at_openings(appraisal))
    return intend(std::move(order), "An opening that is left unguarded is a way in.");
  if (!planned_on_) plan(game, view);
  if (auto order = next_on_a_plan(appraisal, plan_.tasks))
    return intend(std::move(order), "Indoors, the side that brings more models to blows wins.");
  if (auto intent = next_for_a_task(game, view)) return intent;
  if (!queue_) queue_.emplace(view.parts_of(side_));
  return queue_->next(view, [&](const pb::Part& part) {
    return part.host() == 0 ? move_without_a_task(appraisal, part, plan_.lines_of_fire)
                            : std::nullopt;
  });
}

std::optional<Intent> TurnPlan::next_for_a_task(const Game& game, const View& view) {
  if (!planned_on_) plan(game, view);
  // It reads the estimates from the notes, and so keeps up with a new plan.
  const Appraisal appraisal(game, view, notes_, tactics_);
  if (auto intent = next_step(appraisal)) return intent;
  if (!has_ordered_since_plan_ || plans_in_phase_ >= kMostPlansInAPhase) return std::nullopt;
  plan(game, view);
  return next_step(appraisal);
}

std::optional<Intent> TurnPlan::next_step(const Appraisal& appraisal) {
  while (next_task_ < plan_.tasks.size()) {
    const std::optional<Task> task = as_it_stands(plan_.tasks[next_task_++], appraisal.view);
    if (!task || turns_lost(appraisal, *task->part) > 0) continue;
    std::optional<pb::Order> order = phase_ == pb::PHASE_CHARGES
                                         ? charge_for(appraisal, *task)
                                         : move_for(appraisal, *task, plan_.lines_of_fire);
    if (!order) continue;
    const std::string_view purpose = purpose_of(appraisal, *task, *order);
    return intend(std::move(order), purpose, task->goal());
  }
  return std::nullopt;
}

bool TurnPlan::has_changed(const pb::Part& part) const {
  // A piece that has not changed is the very same in both views.
  return !planned_on_ || planned_on_->find<pb::Part>(id_of(part)) != &part;
}

void TurnPlan::plan(const Game& game, const View& view) {
  std::vector<const pb::Part*> free;
  const Appraisal so_far(game, view, notes_, tactics_);
  for (const pb::Part* part : so_far.troops()) {
    if (view.commands(unit_of(*part)) && has_changed(*part) && turns_lost(so_far, *part) == 0)
      free.push_back(part);
  }
  std::vector<Task> kept;
  for (const Task& old : plan_.tasks) {
    const std::optional<Task> task = as_it_stands(old, view);
    if (task && !contains(free, task->part) && (in_open(*task->part) || !has_changed(*task->part)))
      kept.push_back(*task);
  }
  // Those who could not move get one more try, now that others have made way.
  next_task_ = plans_in_phase_++ <= 1 ? 0 : kept.size();
  if (!free.empty()) {
    if (planned_on_) notes_.estimates.clear();
    const Tasks more = plan_tasks(Appraisal(game, view, notes_, tactics_), free, kept);
    kept.insert(kept.end(), more.tasks.begin(), more.tasks.end());
    plan_.lines_of_fire.insert(plan_.lines_of_fire.end(), more.lines_of_fire.begin(),
                               more.lines_of_fire.end());
  }
  plan_.tasks = std::move(kept);
  planned_on_ = view;
  has_ordered_since_plan_ = false;
}

}  // namespace garrison::skirmish::bot
