// What it costs to load, or go to a place in, a very long match.

#include <map>

#include "proto/limits.h"
#include "rules/registry/bots.h"
#include "rules/registry/rule_sets.h"
#include "tests/bench/load/garrison.h"
#include "tests/bench/matches/scenarios.h"
#include "tests/bench/measures/measures.h"

namespace garrison::bench {
namespace {

constexpr std::uint32_t kLongMatchEntries = 10'000;

// A short march in some direction that is open, if one is soon found.
std::optional<pb::Order> short_march(const Game& game, const View& view, PartId id,
                                     Random& random) {
  constexpr int kDirectionsTried = 20;
  const Rect from = view.rect_of(view.part(id));
  const Length way = is_inside(view.part(id)) ? from.depth : inches(1);
  pb::Order order;
  pb::Move& move = *order.mutable_move();
  move.set_part(raw(id));
  move.set_facing(from.facing);
  for (int tried = 0; tried < kDirectionsTried; ++tried) {
    *move.mutable_to() = to_message(step(from.centre, random.between(0, 359), way));
    if (game.check(view, order)) return order;
  }
  return std::nullopt;
}

// One side's go. Nobody fights, since no battle lasts long enough.
void drill(OfflineMatch& match, Random& random) {
  const server::LoadedMatch& loaded = match.loaded();
  const Side side = loaded.log_state.state().status().side();
  const auto give = [&](const std::optional<pb::Order>& order) {
    if (order && loaded.log_state.length() + 1 < kLongMatchEntries) {
      match.submit(role_of(side), match.message_for(side, *order));
    }
  };
  for (const PartId id : loaded.view(role_of(side)).parts_of(side)) {
    give(short_march(*loaded.game, loaded.view(role_of(side)), id, random));
  }
  pb::Order end;
  end.mutable_end_phase();
  give(end);
}

OfflineMatch play_long_match() {
  pb::Scenario scenario = tenfold(stock_game("market-town")->layout().scenario());
  scenario.set_turns(limits::kTurns);
  const std::shared_ptr<const Game> game = load_game(scenario).value();
  OfflineMatch match(game, 1);
  for (const Side side : kSides) {
    const pb::Order deploy =
        make_bot("random", 1)->choose(*game, match.loaded().view(role_of(side)));
    match.submit(role_of(side), match.message_for(side, deploy));
  }
  Random random(1);
  while (match.loaded().log_state.length() + 1 < kLongMatchEntries) {
    if (match.loaded().log_state.ended()) throw std::logic_error("the long match ended too soon");
    drill(match, random);
  }
  match.concede();
  return match;
}

std::map<std::string, pb::ClientMessage> requests_about(const OfflineMatch& match) {
  const std::string& id = match.write().match;
  const std::uint32_t last_seq = match.loaded().log_state.progress(pb::ROLE_RED).seq;
  std::map<std::string, pb::ClientMessage> requests{{"resuming", join_message(id, pb::ROLE_RED)}};
  pb::ReadHistory& page = *requests["seeking a page"].mutable_read_history();
  page.set_match(id);
  page.set_role(pb::ROLE_RED);
  page.set_after_seq(last_seq * 9 / 10);
  pb::Fork& fork = *requests["forking at the end"].mutable_create_match()->mutable_fork();
  fork.set_match(id);
  fork.set_role(pb::ROLE_RED);
  fork.set_seq(last_seq - 1);
  return requests;
}

// Each of its entries is followed by so many of another match's.
void store_among_others(const std::filesystem::path& store, const persistence::Write& whole,
                        std::uint32_t others) {
  std::vector<persistence::Write> writes{whole, {.match = "others", .header = whole.header}};
  writes.front().entries.clear();
  for (std::uint32_t index = 0; index < whole.entries.size(); ++index) {
    const std::string& entry = whole.entries[index];
    writes.push_back({.match = whole.match, .after = index, .entries = {entry}});
    writes.push_back(
        {.match = "others", .after = index * others, .entries = std::vector(others, entry)});
  }
  persistence::Writer writer(store);
  commit(writer, writes);
}

double cpu_ms_to_answer(const Setup& setup, const std::filesystem::path& store,
                        const pb::ClientMessage& request) {
  constexpr int kTries = 9;
  std::vector<double> times_us;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    // A fresh server has nothing of the match in memory.
    Garrison server(setup.garrison, store);
    WebSocket socket = server.connect();
    // It reads the stock scenarios when first it needs them, which is no cost of this match's.
    pb::ClientMessage list;
    list.mutable_list_scenarios();
    ask(socket, list);
    const double before_us = server.process().cpu_us();
    ask(socket, request);
    times_us.push_back(server.process().cpu_us() - before_us);
  }
  return median(times_us) / 1000;
}

}  // namespace

Figures measure_long_match(const Setup& setup) {
  // Enough that each entry is on a page of its own, as on a busy server.
  constexpr std::uint32_t kOthersBetween = 10;
  const OfflineMatch match = play_long_match();
  store_among_others(setup.store("alone"), match.write(), 0);
  store_among_others(setup.store("scattered"), match.write(), kOthersBetween);
  Figures figures;
  for (const auto& [name, request] : requests_about(match)) {
    figures.push_back(
        {name, "long_match_cpu_ms", cpu_ms_to_answer(setup, setup.store("alone"), request), 50});
    figures.push_back({name, "scattered_match_cpu_ms",
                       cpu_ms_to_answer(setup, setup.store("scattered"), request), 50});
  }
  return figures;
}

}  // namespace garrison::bench
