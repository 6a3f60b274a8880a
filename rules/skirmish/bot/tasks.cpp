#include "rules/skirmish/bot/tasks.h"

#include <algorithm>
#include <optional>

#include "rules/bots/good_ground.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/bot/charge_value.h"
#include "rules/skirmish/bot/objective_value.h"
#include "rules/skirmish/bot/section_value.h"
#include "rules/skirmish/bot/shooting_orders.h"
#include "rules/skirmish/bot/strength.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"

namespace garrison::skirmish::bot {
namespace {

// The share of its worth that a prize keeps for each turn of waiting, in which anything may happen.
constexpr double kPatience = 0.62;
// The chance of catching troops in the open who are over a turn away: they will not stand still.
constexpr double kChanceToCatch = 0.3;
// Troops who are well placed stay there unless a move gains this much, or they would dither.
constexpr Worth kWorthMovingFor = 0.6;
// The share that a garrison loses by being caught outside by a much stronger enemy.
constexpr double kLostInTheOpen = 0.7;
// The turns of shooting to count on, since a target seldom stays in sight for longer.
constexpr int kTurnsOfShooting = 4;

double after_waiting(int turns) {
  double share = 1;
  for (int turn = 1; turn < turns; ++turn) share *= kPatience;
  return share;
}

// The section that the part is in or attacking, or the rubble that it stands on.
SectionId post_of(const Appraisal& appraisal, const pb::Part& part) {
  if (!in_open(part)) return section_of(part);
  for (const SectionEstimate& estimate : appraisal.estimates()) {
    if (estimate.stake() > 0 && !appraisal.stands(estimate.id) &&
        overlap(footprint_of(part), appraisal.layout.shape(estimate.id))) {
      return estimate.id;
    }
  }
  return section_attacked_by(appraisal, part);
}

bool is_tied_down(const Appraisal& appraisal, const pb::Part& part) {
  return has_machine(part) || is_in_contact(part) ||
         (!in_open(part) && (appraisal.assault(section_of(part)) != nullptr ||
                             models_at_openings(appraisal, part) > 0));
}

// Hands out tasks one at a time, always the one that adds most to those already given.
class TaskPlanner {
 public:
  explicit TaskPlanner(const Appraisal& appraisal)
      : appraisal_(appraisal),
        assigned_(appraisal.estimates().size()),
        holding_(appraisal.layout.scenario().objectives_size()) {
    for (const pb::Part* part : appraisal.troops()) {
      const SectionId post = post_of(appraisal, *part);
      if (post != SectionId::kNone) commit(post, *part, models_of(*part), 0);
      commit(objective_under(*part), *part, 1);
      if (is_tied_down(appraisal, *part)) continue;
      const Worth shooting = worth_of_shooting(appraisal, *part) *
                             std::min(appraisal.turns_left(appraisal.side), kTurnsOfShooting);
      free_parts_.push_back({part, post, journeys_for(appraisal, *part), shooting});
    }
  }

  std::optional<Task> next_task() {
    best_ = {};
    for (const FreePart& free_part : free_parts_) {
      const int all = models_of(*free_part.part);
      const int spare = all - least_share(appraisal_, *free_part.part);
      consider(free_part, all);
      if (!in_open(*free_part.part) && spare >= least_share(appraisal_, *free_part.part)) {
        consider(free_part, spare);
      }
    }
    if (best_.part == nullptr) return std::nullopt;

    const auto free_part = std::ranges::find(free_parts_, best_.part, &FreePart::part);
    if (free_part->post != SectionId::kNone) commit(free_part->post, *best_.part, -best_.models, 0);
    if (best_.kind == Task::Kind::kOccupy) {
      commit(best_.section, *best_.part, best_.models, best_.journey.turns);
    }
    commit(objective_under(*best_.part), *best_.part, -1);
    commit(best_.objective, *best_.part, 1);
    free_parts_.erase(free_part);
    return best_;
  }

 private:
  struct FreePart {
    const pb::Part* part;
    SectionId post;
    std::vector<std::optional<Journey>> journeys;
    // What the part's shooting would be worth if it stayed.
    Worth shooting;
  };

  void commit(SectionId section, const pb::Part& part, int models, int turns) {
    AssignedTroops& ours = assigned_[raw(section) - 1];
    ours = ours.with(appraisal_, appraisal_.estimate(section), unit_of(part), models, turns);
  }

  [[nodiscard]] const pb::Objective* objective_under(const pb::Part& part) const {
    return in_open(part) ? objective_at(appraisal_.layout, footprint_of(part)) : nullptr;
  }

  // `sign` is 1 for a part that comes to the objective, and -1 for one that leaves.
  void commit(const pb::Objective* objective, const pb::Part& part, int sign) {
    if (objective != nullptr) holding_[objective->id() - 1] += sign * strength(part);
  }

  [[nodiscard]] double strength(const pb::Part& part) const {
    return appraisal_.force_of(unit_of(part), part.models()).strength;
  }

  [[nodiscard]] Worth change_at(const pb::Objective& objective, const pb::Part& part,
                                int sign) const {
    const double now = holding_[objective.id() - 1];
    return worth_of_holding(appraisal_, objective, now + sign * strength(part)) -
           worth_of_holding(appraisal_, objective, now);
  }

  [[nodiscard]] Worth change_at(const SectionEstimate& estimate, const pb::Part& part, int models,
                                int turns) const {
    const AssignedTroops& ours = assigned_[raw(estimate.id) - 1];
    return expected_worth_of(appraisal_, estimate,
                             ours.with(appraisal_, estimate, unit_of(part), models, turns)) -
           expected_worth_of(appraisal_, estimate, ours);
  }

  void consider(const FreePart& free_part, int models) {
    const pb::Part& part = *free_part.part;
    Task task{.part = &part, .models = models};
    task.gain = -free_part.shooting * models / models_of(part);
    if (free_part.post != SectionId::kNone) {
      task.gain +=
          change_at(appraisal_.estimate(free_part.post), part, -models, 0) - kWorthMovingFor;
    }

    const pb::Objective* held = objective_under(part);
    if (held != nullptr) task.gain += change_at(*held, part, -1) - kWorthMovingFor;
    for (const pb::Objective& objective : appraisal_.layout.scenario().objectives()) {
      if (&objective != held && models == models_of(part)) consider_holding(task, objective);
    }
    for (const SectionEstimate& estimate : appraisal_.estimates()) {
      const std::optional<Journey>& journey = free_part.journeys[raw(estimate.id) - 1];
      if (journey && estimate.id != free_part.post) consider_occupying(task, estimate, *journey);
      if (in_open(part) && appraisal_.profile(part).size() != pb::SIZE_MAN) {
        consider_wrecking(task, estimate);
      }
    }
    consider_leaving(task);
    if (!in_open(part)) return;
    for (const pb::Part* enemy : appraisal_.enemies()) consider_hunting(task, *enemy);
  }

  void consider_occupying(Task task, const SectionEstimate& estimate, const Journey& journey) {
    if (journey.turns > appraisal_.turns_left(appraisal_.side)) return;
    if (appraisal_.holds(estimate.id, appraisal_.side) &&
        appraisal_.assault(estimate.id) == nullptr) {
      task.models = largest_share_for(appraisal_, estimate.id, *task.part, task.models);
      if (task.models == 0) return;
    }
    task.section = estimate.id;
    task.journey = journey;
    if (journey.way_out && !journey.way_out->is_inner()) {
      task.gain -= risk_of_coming_out(task, estimate);
    }
    weigh(task, change_at(estimate, *task.part, task.models, journey.turns), journey.turns);
  }

  void consider_holding(Task task, const pb::Objective& objective) {
    const pb::Part& part = *task.part;
    const Rect ground = from_message(objective.shape());
    const int turns =
        turns_lost(appraisal_, part) +
        turns_to_cover(distance(appraisal_.view.rect_of(part), ground), appraisal_.stride_of(part));
    if (turns > appraisal_.turns_left(appraisal_.side)) return;
    task.kind = Task::Kind::kHoldGround;
    task.objective = &objective;
    task.journey.way_out = way_out_toward(appraisal_, part, ground.centre);
    if (in_open(part) || task.journey.way_out) weigh(task, change_at(objective, part, 1), turns);
  }

  void consider_wrecking(Task task, const SectionEstimate& estimate) {
    const Worth worth = worth_of_wrecking(appraisal_, estimate);
    if (worth <= 0) return;
    const pb::Part& part = *task.part;
    const pb::Aim walls = aim_at_walls(estimate.id);
    if (damage_in_a_turn(appraisal_, part, walls) <= 0) return;
    const int turns = turns_to_reach(part, appraisal_.layout.shape(estimate.id)) - 1 +
                      must(appraisal_.turns_to_wreck(walls, &part));
    if (turns > appraisal_.turns_left(appraisal_.side)) return;
    task.kind = Task::Kind::kWreck;
    task.section = estimate.id;
    weigh(task, worth + estimate.chance_held * estimate.ours, turns);
  }

  void consider_hunting(Task task, const pb::Part& enemy) {
    const int turns = turns_to_reach(*task.part, footprint_of(enemy));
    if (turns > appraisal_.turns_left(appraisal_.side)) return;
    task.kind = Task::Kind::kHunt;
    task.target = &enemy;
    weigh(task, worth_of_charging(appraisal_, *task.part, enemy) * (turns > 1 ? kChanceToCatch : 1),
          turns);
  }

  void consider_leaving(Task task) {
    const pb::Part& part = *task.part;
    if (!can_reach_exit(appraisal_, part)) return;
    task.kind = Task::Kind::kExit;
    task.journey.way_out = way_out_toward(appraisal_, part, exit_point_for(appraisal_, part));
    if (in_open(part) || task.journey.way_out) {
      weigh(task, appraisal_.exit_worth_of(unit_of(part)) * task.models, 1);
    }
  }

  // What a garrison can expect to lose in the open; nothing if it can walk straight into an empty
  // house.
  [[nodiscard]] Worth risk_of_coming_out(const Task& task, const SectionEstimate& estimate) const {
    const UnitId unit = unit_of(*task.part);
    const double danger = std::max(appraisal_.estimate(section_of(*task.part)).threat.strength,
                                   estimate.threat.strength);
    const double exposed = task.journey.turns > 1 ? 1 : estimate.chance_held;
    return appraisal_.price_of(unit) * task.models * exposed * kLostInTheOpen *
           appraisal_.caution() * danger /
           (danger + appraisal_.force_of(unit, task.models).strength);
  }

  [[nodiscard]] int turns_to_reach(const pb::Part& part, const Shape& goal) const {
    return turns_lost(appraisal_, part) +
           turns_to_cover(distance(footprint_of(part), goal), appraisal_.stride_of(part));
  }

  void weigh(Task task, Worth prize, int turns) {
    task.gain += prize * after_waiting(turns);
    if (task.gain > best_.gain) best_ = task;
  }

  const Appraisal& appraisal_;
  std::vector<AssignedTroops> assigned_;
  // The strength that is on each objective, or bound for it.
  std::vector<double> holding_;
  std::vector<FreePart> free_parts_;
  Task best_;
};

}  // namespace

std::vector<Task> plan_tasks(const Appraisal& appraisal) {
  TaskPlanner planner(appraisal);
  std::vector<Task> tasks;
  while (const std::optional<Task> task = planner.next_task()) tasks.push_back(*task);
  return tasks;
}

SectionId section_attacked_by(const Appraisal& appraisal, const pb::Part& part) {
  for (const pb::Assault& assault : appraisal.view.all<pb::Assault>()) {
    if (attackers_of(assault, id_of(part)) > 0) return SectionId{assault.section()};
  }
  return SectionId::kNone;
}

}  // namespace garrison::skirmish::bot
