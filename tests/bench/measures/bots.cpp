#include "rules/registry/bots.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "rules/bots/hiding.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/stock.h"
#include "tests/bench/load/system.h"
#include "tests/bench/matches/scenarios.h"
#include "tests/bench/measures/measures.h"

namespace garrison::bench {
namespace {

constexpr std::uint64_t kGamesForGrowth = 10;

// Of choosing an order and playing it.
struct OrderTimes {
  int orders = 0;
  double all_us = 0;
  double most_us = 0;

  [[nodiscard]] double mean_us() const { return all_us / orders; }
};

void play_timed(const Game& game, std::string_view bot, std::uint64_t seed, OrderTimes& times) {
  const BySide<std::unique_ptr<Bot>> bots{make_bot(bot, 2 * seed), make_bot(bot, (2 * seed) + 1)};
  SeededDice dice(seed);
  std::ignore = game.access();
  for (State state = game.opening(); !state.is_over(); ++times.orders) {
    const double before_us = cpu_us(CLOCK_THREAD_CPUTIME_ID);
    const View view = game.view(state, role_of(state.status().awaited(0)));
    const pb::Order order = bots[view.side()]->choose(game, view);
    state = game.play_silently(std::move(state), view, order, dice).value().state;
    const double took_us = cpu_us(CLOCK_THREAD_CPUTIME_ID) - before_us;
    times.all_us += took_us;
    times.most_us = std::max(times.most_us, took_us);
  }
}

// The percentage of red's deployments that have its commonest garrisons; 0 if it never has any.
int commonest_hiding(const Game& game, std::string_view bot) {
  const View view = game.view(game.opening(), pb::ROLE_RED);
  if (game.layout().deployment_sections(kRed).empty()) return 0;
  // Few deployments overstate the commonest's share, but each of the best bot's needs a search.
  const int deployments = bot == kBestBot ? 100 : 1000;
  std::map<Arrangement, int> counts;
  int most = 0;
  for (int seed = 0; seed < deployments; ++seed) {
    const pb::Order order = make_bot(bot, seed)->choose(game, view);
    most = std::max(most, ++counts[arrangement_of(order.deploy().placements(), Detail::kUnits)]);
  }
  return 100 * most / deployments;
}

}  // namespace

Figures measure_growth(const Setup& setup) {
  const bool is_given = setup.scenarios.size() == 2;
  const auto small = is_given ? game_in(setup.scenarios[0]) : stock_game("hamlet");
  const auto large = is_given ? game_in(setup.scenarios[1])
                              : load_game(tenfold(small->layout().scenario())).value();
  OrderTimes of_small;
  OrderTimes of_large;
  for (std::uint64_t seed = 0; seed < kGamesForGrowth; ++seed) {
    play_timed(*small, kSmartBot, seed, of_small);
    play_timed(*large, kSmartBot, seed, of_large);
  }
  const auto units_of = [](const Game& game) {
    return static_cast<double>(game.layout().scenario().units_size());
  };
  return {{"smaller table", "smart_us_per_order", of_small.mean_us()},
          {"larger table", "smart_us_per_order", of_large.mean_us()},
          {"larger table", "smart_cpu_times", of_large.mean_us() / of_small.mean_us(),
           units_of(*large) / units_of(*small)}};
}

Figures measure_bots(const Setup& /*setup*/) {
  Figures figures;
  for (const StockScenario& stock : stock_scenarios()) {
    const std::string name(stock.name);
    const auto game = stock_game(name);
    OrderTimes times;
    play_timed(*game, kBestBot, 1, times);
    figures.push_back({name, "strong_slowest_order_ms", times.most_us / 1000, 1000});
    for (const std::string_view bot : {kSmartBot, kBestBot}) {
      if (const int percent = commonest_hiding(*game, bot); percent > 0)
        figures.push_back({name, fmt::format("{}_commonest_hiding_percent", bot),
                           static_cast<double>(percent), 20});
    }
  }
  std::ranges::stable_sort(figures, {}, &Figure::measure);
  return figures;
}

}  // namespace garrison::bench
