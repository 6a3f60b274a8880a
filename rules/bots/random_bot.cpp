#include "rules/bots/random_bot.h"

#include <algorithm>

namespace garrison {
namespace {

// The bot's chances of making each choice, in percent.
constexpr int kStopEarly = 3;
constexpr int kPreferAnOption = 75;
// A garrison that took every chance to leave would never be attacked inside.
constexpr int kStayInside = 50;
constexpr int kNearestGoal = 60;
constexpr int kUseAWaypoint = 10;
constexpr int kLeaderAlone = 12;

// These two apply only if the scenario needs more than version 1 of the protocol. In any other, the
// bot gives only orders that every client can.
constexpr int kMarchTogether = 10;
constexpr int kOrderTheSideFirst = 25;
constexpr int kMostTogether = 5;
constexpr int kMarchesTried = 12;

}  // namespace

pb::Order RandomBot::choose(const Game& game, const View& view) {
  const pb::Options overall = game.options(view, PartId::kNone, random_);
  std::vector<std::uint32_t> ready(overall.ready_parts().begin(), overall.ready_parts().end());
  // A leader who is with a part is not listed, though he has orders of his own (S31).
  for (const pb::Part& part : view.parts()) {
    if (part.side() == view.side() && part.host() != 0 && !ready.empty() &&
        random_.chance(kLeaderAlone))
      ready.push_back(part.id());
  }
  random_.shuffle(ready);
  if (view.layout().scenario().least_protocol() > 0 && !overall.options().empty()) {
    const pb::Order& order = pick_option(overall);
    if (!order.has_end_phase() && random_.chance(kOrderTheSideFirst)) return order;
    if (auto together = march_together(game, view, ready)) return *std::move(together);
  }
  if (!random_.chance(kStopEarly)) {
    for (const std::uint32_t id : ready) {
      if (auto order = order_for(game, view, view.part(PartId{id}))) return std::move(*order);
    }
  }
  if (!overall.options().empty()) return pick_option(overall);
  // Only a scenario that the reader would refuse has no deployment to suggest.
  pb::Order order;
  order.mutable_concede();
  return order;
}

// Each kind of order on offer is as likely as any other, however many options it has.
const pb::Order& RandomBot::pick_option(const pb::Options& options) {
  std::vector<pb::Order::KindCase> kinds;
  for (const pb::Option& option : options.options()) kinds.push_back(option.order().kind_case());
  std::sort(kinds.begin(), kinds.end());
  kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
  const pb::Order::KindCase kind = random_.pick(kinds);

  std::vector<const pb::Order*> orders;
  for (const pb::Option& option : options.options()) {
    if (option.order().kind_case() == kind) orders.push_back(&option.order());
  }
  return *random_.pick(orders);
}

std::optional<pb::Order> RandomBot::order_for(const Game& game, const View& view,
                                              const pb::Part& part) {
  // The part is offered again after each other order, so the coin is tossed for the turn, not anew.
  Random for_the_turn(seed_ + std::uint64_t{part.id()} * 1000 + view.status().turn());
  if (is_inside(part) && for_the_turn.chance(kStayInside)) return std::nullopt;

  const pb::Options options = game.options(view, id_of(part), random_);
  const bool has_options = !options.options().empty();
  if (has_options && random_.chance(kPreferAnOption)) return pick_option(options);
  if (options.allowance() > 0) {
    if (auto order = march(game, view, part, Length{options.allowance()})) return order;
  }
  if (has_options) return pick_option(options);
  return std::nullopt;
}

std::optional<pb::Order> RandomBot::march_together(const Game& game, const View& view,
                                                   std::span<const std::uint32_t> ready) {
  if (!random_.chance(kMarchTogether)) return std::nullopt;
  pb::Order order;
  pb::MoveTogether& move = *order.mutable_move_together();
  for (const std::uint32_t id : ready) {
    if (!is_inside(view.part(PartId{id})) && move.parts_size() < kMostTogether) move.add_parts(id);
  }
  if (move.parts().empty()) return std::nullopt;
  const Point from = view.rect_of(view.part(PartId{move.parts(0)})).centre;
  const Point goal = goal_for(view, from);
  *move.mutable_to() = to_message(goal);
  if (random_.chance(50)) move.set_facing(bearing(from, goal));
  return game.check(view, order) ? std::optional(order) : std::nullopt;
}

Point RandomBot::goal_for(const View& view, Point from) {
  std::vector<Point> goals;
  const pb::Army& army = view.layout().army(view.side());
  if (army.has_exit()) goals.push_back(from_message(army.exit().area().centre()));
  if (!goals.empty() && random_.chance(kNearestGoal)) return goals.front();
  for (const pb::Section& section : view.layout().scenario().sections()) {
    if (view.parts_in(id_of(section), view.side()).empty())
      goals.push_back(from_message(section.shape().centre()));
  }
  for (const pb::Objective& objective : view.layout().scenario().objectives())
    goals.push_back(from_message(objective.shape().centre()));
  for (const pb::Part& part : view.parts()) {
    if (part.side() != view.side()) goals.push_back(view.rect_of(part).centre);
  }
  if (goals.empty()) return from;
  if (!random_.chance(kNearestGoal)) return random_.pick(goals);
  return *std::min_element(goals.begin(), goals.end(), [from](Point a, Point b) {
    return distance(from, a) < distance(from, b);
  });
}

// Each try strays farther from the goal, and stops shorter, than the last.
std::optional<pb::Order> RandomBot::march(const Game& game, const View& view, const pb::Part& part,
                                          Length allowance) {
  const Point from = view.rect_of(part).centre;
  const int heading = bearing(from, goal_for(view, from));
  for (int tried = 0; tried < kMarchesTried; ++tried) {
    const int stray = 180 * (tried + 1) / kMarchesTried;
    const int direction = heading + random_.between(-stray, stray);
    const Length length = allowance * random_.between(std::max(90 - 20 * tried, 10), 100) / 100;

    pb::Order order;
    pb::Move& move = *order.mutable_move();
    move.set_part(part.id());
    *move.mutable_to() = to_message(step(from, direction, length));
    move.set_facing(heading);
    if (random_.chance(kUseAWaypoint))
      *move.add_waypoints() = to_message(step(from, heading, length / 2));
    if (game.check(view, order)) return order;
  }
  return std::nullopt;
}

}  // namespace garrison
