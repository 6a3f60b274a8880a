// What an order and a match cost a server that is kept busy.

#include <functional>
#include <map>

#include "tests/bench/load/garrison.h"
#include "tests/bench/load/load.h"
#include "tests/bench/load/peers.h"
#include "tests/bench/matches/scenarios.h"
#include "tests/bench/measures/measures.h"

namespace garrison::bench {
namespace {

constexpr std::size_t kBusyMatches = 1'000;

struct Entrant {
  std::string name;
  std::function<std::unique_ptr<Contender>()> start;
};

// One value for each round.
struct Costs {
  std::vector<double> cpu_us_per_order;
  std::vector<double> kib_per_match;
};

void add_round(Contender& contender, std::size_t matches, Costs& costs) {
  const double empty_kib = contender.memory_kib();
  Load load(contender, matches);
  load.play_flat_out(contender.warm_up_orders());
  const double before_us = contender.process().cpu_us();
  const auto orders = static_cast<double>(load.play_flat_out());
  costs.cpu_us_per_order.push_back((contender.process().cpu_us() - before_us) / orders);
  costs.kib_per_match.push_back((contender.memory_kib() - empty_kib) /
                                static_cast<double>(matches));
}

// They take turns, each on a fresh server, so that a noisy minute falls on all of them.
std::map<std::string, Costs> run_rounds(const std::vector<Entrant>& entrants, std::size_t matches,
                                        int rounds) {
  std::map<std::string, Costs> costs;
  for (int round = 0; round < rounds; ++round) {
    for (const auto& [name, start] : entrants) add_round(*start(), matches, costs[name]);
  }
  return costs;
}

Entrant our_entrant(const Setup& setup, std::string name, std::vector<Recording> recordings,
                    std::size_t matches) {
  return {std::move(name), [&setup, recordings = std::move(recordings), matches] {
            setup.clear_scratch();
            return std::make_unique<Garrison>(setup.garrison, setup.store(),
                                              store_matches(setup.store(), recordings, matches));
          }};
}

std::vector<Entrant> main_entrants(const Setup& setup, std::size_t recordings_each) {
  std::vector<Entrant> entrants;
  for (const char* rules : {"brigade", "skirmish"}) {
    entrants.push_back(
        our_entrant(setup, rules, record(stock_games(rules), recordings_each), kBusyMatches));
  }
  entrants.push_back({"relay", [&setup] { return start_relay(setup.relay, 60); }});
  entrants.push_back({"colyseus", [&setup] { return start_colyseus(setup.peers, 30); }});
  return entrants;
}

}  // namespace

Figures measure_cost_quickly(const Setup& setup) {
  const std::vector<Entrant> entrants = main_entrants(setup, 4);
  const std::map<std::string, Costs> costs = run_rounds(entrants, kBusyMatches, 1);
  Figures figures;
  for (const Entrant& entrant : entrants) {
    figures.push_back(
        {entrant.name, "cpu_us_per_order", median(costs.at(entrant.name).cpu_us_per_order)});
  }
  return figures;
}

Figures measure_cost(const Setup& setup) {
  std::vector<Entrant> entrants = main_entrants(setup, 10);
  std::vector<std::shared_ptr<const Game>> custom = stock_games();
  for (auto& game : custom) game = Game::load(as_custom(game->table().scenario())).value();
  entrants.push_back(our_entrant(setup, "custom scenarios", record(custom, 5), kBusyMatches));
  entrants.push_back({"boardgame.io", [&setup] { return start_boardgame_io(setup.peers, 10); }});
  const std::map<std::string, Costs> costs = run_rounds(entrants, kBusyMatches, 3);
  const auto cpu = [&](const std::string& name) { return median(costs.at(name).cpu_us_per_order); };

  Figures figures;
  for (const auto& [name, start] : entrants)
    figures.push_back({name, "cpu_us_per_order", cpu(name)});
  for (const char* ours : {"brigade", "skirmish"}) {
    figures.push_back({ours, "cpu_times_colyseus", cpu(ours) / cpu("colyseus"), 1});
    figures.push_back({ours, "cpu_times_relay", cpu(ours) / cpu("relay"), 2});
  }
  for (const auto& [name, start] : entrants) {
    figures.push_back({name, "kib_per_match", median(costs.at(name).kib_per_match)});
    if (name == "brigade" || name == "skirmish") figures.back().at_most = 64;
  }
  return figures;
}

Figures measure_scale(const Setup& setup) {
  constexpr std::size_t kMatches = 100;
  Figures figures;
  for (const std::string name : {"market-town", "hamlet"}) {
    const std::shared_ptr<const Game> small = stock_game(name);
    const std::shared_ptr<const Game> large =
        Game::load(tenfold(small->table().scenario())).value();
    const std::map<std::string, Costs> costs =
        run_rounds({our_entrant(setup, "small", record({small}, 10), kMatches),
                    our_entrant(setup, "large", record({large}, 1), kMatches)},
                   kMatches, 1);
    figures.push_back(
        {name, "tenfold_cpu_times",
         median(costs.at("large").cpu_us_per_order) / median(costs.at("small").cpu_us_per_order),
         10});
  }
  return figures;
}

}  // namespace garrison::bench
