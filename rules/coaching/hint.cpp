#include "rules/coaching/hint.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/lists.h"
#include "base/text.h"
#include "rules/search/worlds.h"
#include "rules/table/places/articles.h"
#include "rules/table/state/with_id.h"

namespace garrison {
namespace {

std::string name_of(const Layout& layout, Goal goal) {
  switch (goal.kind) {
    case Goal::Kind::kSection:
      return layout.name(SectionId{goal.id});
    case Goal::Kind::kObjective:
      return with_id(layout.scenario().objectives(), goal.id).name();
    case Goal::Kind::kEnemy:
      return layout.name(UnitId{goal.id});
    case Goal::Kind::kExit:
      return "the exit";
    case Goal::Kind::kNone:
      break;
  }
  return "";
}

template <typename Prize>
std::string worth_of_prize(const Prize& prize, const View& view) {
  const Side side = view.side();
  const int ours = points_for(prize, side);
  const int theirs = points_for(prize, enemy_of(side));
  if (ours + theirs == 0) return "";
  return fmt::format(" {} is worth {} to {}.", prize.name(), counted(ours, "point", "points"),
                     ours == theirs
                         ? "whoever holds it"
                         : fmt::format("{} and {} to the enemy",
                                       army_with_article(view.layout().name(side)), theirs));
}

std::string worth_of_goal(const View& view, Goal goal) {
  const Layout& layout = view.layout();
  if (goal.kind == Goal::Kind::kSection)
    return worth_of_prize(layout.section(SectionId{goal.id}), view);
  if (goal.kind == Goal::Kind::kObjective)
    return worth_of_prize(with_id(layout.scenario().objectives(), goal.id), view);
  if (goal.kind != Goal::Kind::kExit) return "";
  return fmt::format(" A whole unit that gets there scores {}.",
                     layout.army(view.side()).exit().points());
}

// A preview says little of a deployment, which the page shows and the terminal lists.
std::string label_of(const View& view, const pb::Order& order, const pb::Preview& preview) {
  if (!order.has_deploy()) return preview.summary();
  std::vector<std::string> held;
  for (const pb::Placement& placement : order.deploy().placements()) {
    if (!placement.has_section()) continue;
    const std::string& name = view.layout().name(SectionId{placement.section()});
    if (!contains(held, name)) held.push_back(name);
  }
  return held.empty() ? "Deploy with everyone in the open."
                      : fmt::format("Deploy with garrisons in {}.", listed(held, "and"));
}

// What a goal is worth is said unless it is among those `told`, to which it is added.
pb::Hint explain(const Game& game, const View& view, const Intent& intent,
                 std::vector<Goal>& told) {
  const auto& [sentence, goal] = intent.purpose;
  pb::Hint hint;
  *hint.mutable_order() = intent.order;
  hint.set_label(label_of(view, intent.order, game.preview(view, intent.order)));
  const std::string reason =
      sentence.empty() ? "It is the usual choice here."
                       : fmt::format(fmt::runtime(sentence), name_of(view.layout(), goal));
  hint.set_reason(contains(told, goal) ? reason : reason + worth_of_goal(view, goal));
  told.push_back(goal);
  return hint;
}

}  // namespace

pb::Hint hint_for(const Game& game, const View& view, std::uint64_t seed,
                  std::optional<Tactics>& plan, std::int64_t work) {
  StrongBot bot(seed, work, plan);
  const Intent intent = bot.decide(game, view);
  plan = bot.plan();
  std::vector<Goal> told;
  return explain(game, view, intent, told);
}

std::vector<pb::Hint> hints_for_the_go(const Game& game, const View& view, std::uint64_t seed,
                                       int most, std::int64_t work) {
  StrongBot bot(seed, work);
  Intent intent = bot.decide(game, view);
  std::vector<Goal> told;
  std::vector<pb::Hint> hints{explain(game, view, intent, told)};
  Random random(seed);
  SeededDice dice(seed);
  std::optional<State> world = draw_world(game, view, random);
  const Side side = view.side();
  while (world && std::ssize(hints) < most && view.status().side() == side) {
    const View before = game.view(*world, view.role());
    Result<Step> step = game.play_silently(*std::move(world), before, intent.order, dice);
    if (!step || !step->state.awaits(side) || step->state.status().side() != side ||
        step->state.status().turn() != view.status().turn())
      break;
    world = std::move(step->state);
    const View after = game.view(*world, view.role());
    intent = bot.decide(game, after);
    if (!intent.order.has_end_phase()) hints.push_back(explain(game, after, intent, told));
  }
  return hints;
}

}  // namespace garrison
