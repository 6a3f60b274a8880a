#include "rules/search/look_ahead.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "rules/search/lead_estimate.h"
#include "rules/table/geometry/tests_made.h"

namespace garrison {
namespace {

// Fitted to the stock scenarios, on which a unit of work takes about a microsecond.
std::int64_t work_of_an_order(const View& view, std::int64_t shapes_tested) {
  constexpr std::int64_t kOfAnyOrder = 12;
  constexpr std::int64_t kTestsInAUnit = 9;
  const pb::Scenario& scenario = view.layout().scenario();
  const std::int64_t size = scenario.units_size() + scenario.sections_size();
  // Deploying is an order to every unit.
  const std::int64_t orders = view.status().turn() == 0 ? scenario.units_size() : 1;
  return orders * (kOfAnyOrder + size) + shapes_tested / kTestsInAUnit;
}

// The second shot of a go gets the same dice, whatever other orders came before it.
SeededDice dice_for(std::uint64_t seed, const pb::Status& status, const pb::Order& order,
                    std::uint64_t of_its_kind) {
  for (const std::uint64_t each :
       {std::uint64_t{status.turn()}, static_cast<std::uint64_t>(status.side()),
        static_cast<std::uint64_t>(order.kind_case()), of_its_kind})
    seed = Random(seed).next() + each;
  return SeededDice(Random(seed).next());
}

}  // namespace

void demand_turn_can_end(int orders_given) {
  constexpr int kMostOrders = 5'000;
  if (orders_given >= kMostOrders) throw std::logic_error("a turn has no end");
}

LookAhead::LookAhead(const Game& game)
    : game_(game),
      bots_{game.rule_set().make_smart_bot(game.layout(), 0),
            game.rule_set().make_smart_bot(game.layout(), 0)} {
  // It is made once for a game, and so must not be counted as the work of whoever comes first.
  std::ignore = game.access();
}

pb::Order LookAhead::usual_order(const View& view, std::uint64_t seed) {
  const std::int64_t tests_before = shape_tests_made;
  bots_[view.side()]->restart(seed, {});
  pb::Order order = bots_[view.side()]->choose(game_, view);
  work_ += work_of_an_order(view, shape_tests_made - tests_before);
  return order;
}

double LookAhead::red_lead(State world, std::uint64_t seed, int goes, const Course& course) {
  bots_[course.side]->restart(course.seed.value_or(seed), course.tactics);
  bots_[enemy_of(course.side)]->restart(seed + 1, {});
  const pb::Order* first = course.first;
  std::map<pb::Order::KindCase, std::uint64_t> given;
  int given_in_turn = 0;
  while (!world.is_over() && goes > 0) {
    demand_turn_can_end(given_in_turn++);
    const std::pair go{world.status().turn(), world.status().side()};
    const Side side = first != nullptr ? course.side : world.status().awaited(0);
    const View view = game_.view(world, role_of(side));
    const std::int64_t tests_before = shape_tests_made;
    const pb::Order order =
        first != nullptr ? *std::exchange(first, nullptr) : bots_[side]->choose(game_, view);

    SeededDice dice = dice_for(seed, view.status(), order, given[order.kind_case()]++);
    Result<Step> step = game_.play_silently(std::move(world), view, order, dice);
    work_ += work_of_an_order(view, shape_tests_made - tests_before);
    if (!step) throw std::logic_error("a bot's order was refused: " + step.error().text());
    world = std::move(step->state);
    if (go == std::pair{world.status().turn(), world.status().side()}) continue;
    given.clear();
    if (go.first != world.status().turn()) given_in_turn = 0;
    if (go.first > 0) --goes;
  }
  if (!world.is_over()) return estimate_red_lead(game_, world, *bots_.red);
  const pb::Outcome& outcome = world.status().outcome();
  const int lead = outcome.red().total() - outcome.blue().total();
  // A match that was conceded or ruled on may be won against the points.
  if (outcome.winner() == pb::SIDE_UNSPECIFIED) return 0;
  return outcome.winner() == kRed ? std::max(lead, 1) : std::min(lead, -1);
}

}  // namespace garrison
