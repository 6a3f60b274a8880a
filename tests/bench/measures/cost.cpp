// What an order and a match cost a server that is kept busy.

#include <algorithm>
#include <functional>
#include <list>
#include <map>

#include "rules/registry/rule_sets.h"
#include "tests/bench/load/garrison.h"
#include "tests/bench/load/load.h"
#include "tests/bench/load/peers.h"
#include "tests/bench/matches/scenarios.h"
#include "tests/bench/measures/measures.h"

namespace garrison::bench {
namespace {

constexpr std::size_t kBusyMatches = 1'000;
// Each match is played in so many parts.
constexpr std::size_t kSlices = 10;
constexpr const char* kCustom = "custom scenarios";

struct Entrant {
  std::string name;
  std::function<std::unique_ptr<Contender>()> start;
};

// One value for each round.
struct Costs {
  std::vector<double> cpu_us_per_order;
  std::vector<double> kib_per_match;
};

// One round of one entrant, on a fresh server.
class Heat {
 public:
  Heat(const Entrant& entrant, std::size_t matches)
      : contender_(entrant.start()),
        matches_(matches),
        empty_kib_(contender_->memory_kib()),
        load_(*contender_, matches) {
    load_.play_flat_out(contender_->warm_up_orders());
  }

  void play_slice(std::size_t slice) {
    const std::size_t warm_up = contender_->warm_up_orders();
    std::size_t longest = 0;
    for (std::size_t match = 0; match < matches_; ++match)
      longest = std::max(longest, contender_->orders_in(match));
    const double before_us = contender_->process().cpu_us();
    orders_ += load_.play_flat_out(warm_up + ((longest - warm_up) * slice / kSlices));
    cpu_us_ += contender_->process().cpu_us() - before_us;
  }

  void add_to(Costs& costs) {
    costs.cpu_us_per_order.push_back(cpu_us_ / static_cast<double>(orders_));
    costs.kib_per_match.push_back((contender_->memory_kib() - empty_kib_) /
                                  static_cast<double>(matches_));
  }

 private:
  std::unique_ptr<Contender> contender_;
  std::size_t matches_;
  double empty_kib_;
  Load load_;
  std::size_t orders_ = 0;
  double cpu_us_ = 0;
};

// All are started, and then play by turns, so that a noisy second falls on all of them.
std::map<std::string, Costs> run_rounds(const Setup& setup, const std::vector<Entrant>& entrants,
                                        std::size_t matches, int rounds) {
  std::map<std::string, Costs> costs;
  for (int round = 0; round < rounds; ++round) {
    setup.clear_scratch();
    std::list<Heat> heats;
    for (const Entrant& entrant : entrants) heats.emplace_back(entrant, matches);
    for (std::size_t slice = 1; slice <= kSlices; ++slice) {
      for (Heat& heat : heats) heat.play_slice(slice);
    }
    auto heat = heats.begin();
    for (const Entrant& entrant : entrants) (heat++)->add_to(costs[entrant.name]);
  }
  return costs;
}

Entrant our_entrant(const Setup& setup, const std::string& name, std::vector<Recording> recordings,
                    std::size_t matches) {
  return {name, [&setup, store = setup.store(name), recordings = std::move(recordings), matches] {
            return std::make_unique<Garrison>(setup.garrison, store,
                                              store_matches(store, recordings, matches));
          }};
}

std::vector<Entrant> main_entrants(const Setup& setup, std::size_t recordings_each) {
  std::vector<Entrant> entrants;
  for (const char* rules : {"brigade", "skirmish"}) {
    entrants.push_back(
        our_entrant(setup, rules, record(stock_games(rules), recordings_each), kBusyMatches));
  }
  entrants.push_back({"relay", [&setup] { return start_relay(setup.relay, 60); }});
  entrants.push_back({"colyseus", [&setup] { return start_colyseus(setup.peers, 60); }});
  return entrants;
}

}  // namespace

Figures measure_cost_quickly(const Setup& setup) {
  const std::vector<Entrant> entrants = main_entrants(setup, 4);
  const std::map<std::string, Costs> costs = run_rounds(setup, entrants, kBusyMatches, 1);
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
  for (auto& game : custom) game = load_game(as_custom(game->layout().scenario())).value();
  // Apart, for all six at once would need too many open files.
  const std::vector<Entrant> others{
      our_entrant(setup, kCustom, record(custom, 5), kBusyMatches),
      {"boardgame.io", [&setup] { return start_boardgame_io(setup.peers, 20); }}};
  std::map<std::string, Costs> costs = run_rounds(setup, entrants, kBusyMatches, 3);
  costs.merge(run_rounds(setup, others, kBusyMatches, 3));
  entrants.insert(entrants.end(), others.begin(), others.end());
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
    if (name == "brigade" || name == "skirmish" || name == kCustom) figures.back().at_most = 64;
  }
  return figures;
}

Figures measure_scale(const Setup& setup) {
  constexpr std::size_t kMatches = 100;
  Figures figures;
  for (const std::string name : {"market-town", "hamlet"}) {
    const std::shared_ptr<const Game> small = stock_game(name);
    const std::shared_ptr<const Game> large =
        load_game(tenfold(small->layout().scenario())).value();
    const std::map<std::string, Costs> costs =
        run_rounds(setup,
                   {our_entrant(setup, "small", record({small}, 10), kMatches),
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
