#include "rules/search/directives.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/lists.h"
#include "rules/bots/rough_measures.h"
#include "rules/table/rule_set/rule_set.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/with_id.h"

namespace garrison {
namespace {

constexpr std::size_t kMostGoals = 4;

constexpr std::size_t kMostJointGoals = 5;

struct Surroundings {
  bool is_threatened = false;
  bool can_attack = false;
  bool has_a_mark = false;
};

Surroundings surroundings_of(const View& view, const pb::Part& part, const TroopEstimate& troops,
                             LookAhead& look_ahead) {
  const Rect place = view.rect_of(part);
  const Side enemy = enemy_of(view.side());
  Surroundings near;
  for (const pb::Part& other : view.parts()) {
    if (other.side() != enemy || is_inside(other)) continue;
    const Length gap = rough_distance(place, view.rect_of(other));
    near.is_threatened |= gap <= look_ahead.estimate(view, other).stride;
    near.can_attack |= gap <= troops.stride;
    near.has_a_mark |= gap < troops.range;
  }
  for (const pb::Section& section : view.layout().scenario().sections()) {
    if (!is_seen_held(view, id_of(section), enemy)) continue;
    const Length gap = rough_distance(place, from_message(section.shape()));
    near.can_attack |= gap <= troops.stride;
    near.has_a_mark |= gap < troops.range;
  }
  return near;
}

// The few that are worth most for how far off they are, of those that can be reached in time.
std::vector<Goal> goals_for(const View& view, const pb::Part& part, const TroopEstimate& troops) {
  const Layout& layout = view.layout();
  const Rect place = view.rect_of(part);
  std::vector<std::pair<double, Goal>> ranked;
  const auto add = [&](Goal goal, const Rect& where, double worth) {
    const int turns = turns_to_cover(rough_distance(place, where), troops.stride);
    if (worth > 0 && turns <= goes_left(view, view.side()))
      ranked.emplace_back(worth / (turns * turns), goal);
  };
  for (const pb::Section& section : layout.scenario().sections()) {
    if (troops.goes_inside || !view.stands(id_of(section)))
      add(Goal::of(id_of(section)), layout.rect(id_of(section)), stake_of(section));
  }
  for (const pb::Objective& objective : layout.scenario().objectives())
    add(Goal::of(objective), from_message(objective.shape()), stake_of(objective));
  if (const pb::Army& army = layout.army(view.side()); army.has_exit())
    add({Goal::Kind::kExit}, place, army.exit().points());
  for (const pb::Part& other : view.parts()) {
    if (other.side() != view.side() && !is_inside(other) && other.host() == 0 && !is_inside(part))
      add(Goal::of(other), view.rect_of(other), layout.unit(unit_of(other)).points());
  }
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.first; });
  std::vector<Goal> goals;
  for (const auto& [rank, goal] : ranked) {
    if (goals.size() < kMostGoals && !contains(goals, goal)) goals.push_back(goal);
  }
  return goals;
}

Point place_of(const View& view, Goal goal) {
  const pb::Scenario& scenario = view.layout().scenario();
  if (goal.kind == Goal::Kind::kSection) return view.layout().rect(SectionId{goal.id}).centre;
  if (goal.kind == Goal::Kind::kObjective)
    return from_message(with_id(scenario.objectives(), goal.id).shape().centre());
  for (const pb::Part& part : view.parts()) {
    if (goal == Goal::of(part)) return view.rect_of(part).centre;
  }
  return from_message(view.layout().army(view.side()).exit().area().centre());
}

// For each of the goals that most could go for: the nearest two, and all who are in the open.
void add_concentrations(const View& view, const std::vector<Directive>& each,
                        std::vector<std::vector<Directive>>& joint) {
  std::vector<std::vector<Directive>> by_goal;
  for (const Directive& directive : each) {
    if (directive.kind != Directive::Kind::kGoFor) continue;
    const auto same = std::ranges::find(by_goal, directive.goal,
                                        [](const auto& group) { return group.front().goal; });
    (same != by_goal.end() ? *same : by_goal.emplace_back()).push_back(directive);
  }
  std::ranges::stable_sort(by_goal, std::greater{}, [](const auto& group) { return group.size(); });
  by_goal.resize(std::min(by_goal.size(), kMostJointGoals));
  for (std::vector<Directive>& group : by_goal) {
    const Point goal = place_of(view, group.front().goal);
    std::ranges::stable_sort(group, {}, [&](const Directive& directive) {
      return distance(view.rect_of(view.part(directive.part)).centre, goal);
    });
    if (group.size() < 2) continue;
    joint.push_back({group[0], group[1]});
    std::erase_if(group,
                  [&](const Directive& directive) { return is_inside(view.part(directive.part)); });
    if (group.size() > 2) joint.push_back(group);
  }
}

std::vector<std::vector<Directive>> joint_directives(
    const View& view, const std::vector<std::vector<Directive>>& of_parts) {
  using Kind = Directive::Kind;
  std::vector<Directive> each;
  std::vector<Directive> all_stay;
  std::vector<Directive> garrisons_keep_still;
  for (const std::vector<Directive>& its : of_parts) {
    each.insert(each.end(), its.begin(), its.end());
    const pb::Part& part = view.part(its.front().part);
    all_stay.push_back({id_of(part), Kind::kStay});
    if (is_inside(part))
      garrisons_keep_still.push_back({id_of(part), Kind::kGoFor, Goal::of(section_of(part))});
  }
  std::vector<std::vector<Directive>> joint{all_stay, garrisons_keep_still};
  for (const Kind kind : {Kind::kAttack, Kind::kFallBack, Kind::kFire})
    std::ranges::copy_if(each, std::back_inserter(joint.emplace_back()),
                         [kind](const Directive& one) { return one.kind == kind; });
  add_concentrations(view, each, joint);
  std::erase_if(joint, [](const std::vector<Directive>& group) { return group.size() < 2; });
  joint.insert(joint.begin(), std::vector<Directive>{});
  return joint;
}

}  // namespace

DirectivesToTry directives_to_try(const Game& game, const View& view, LookAhead& look_ahead) {
  using Kind = Directive::Kind;
  std::vector<std::vector<Directive>> all;
  for (const pb::Part& part : view.parts()) {
    if (part.side() != view.side() || !view.commands(unit_of(part)) || part.host() != 0 ||
        game.rules().is_running(part))
      continue;
    const TroopEstimate troops = look_ahead.estimate(view, part);
    const Surroundings near = surroundings_of(view, part, troops, look_ahead);
    std::vector<Directive>& its = all.emplace_back(1, Directive{id_of(part)});
    const auto add_if = [&](bool has_a_use, Kind kind) {
      if (has_a_use) its.push_back({id_of(part), kind});
    };
    const bool can_fire = near.has_a_mark && !is_inside(part);
    add_if(!can_fire, Kind::kStay);
    add_if(near.is_threatened && !is_inside(part), Kind::kFallBack);
    add_if(near.can_attack && troops.attacks, Kind::kAttack);
    add_if(can_fire || (near.has_a_mark && view.is_hidden(part)), Kind::kFire);
    add_if(near.has_a_mark && is_inside(part) && view.is_hidden(part), Kind::kHoldFire);
    if (!troops.attacks) continue;
    for (const Goal goal : goals_for(view, part, troops))
      its.push_back({id_of(part), Kind::kGoFor, goal});
  }
  return {all, joint_directives(view, all)};
}

}  // namespace garrison
