// What it costs to load, or go to a place in, a very long match.

#include <map>

#include "proto/limits.h"
#include "rules/bots/bot.h"
#include "tests/bench/load/garrison.h"
#include "tests/bench/matches/scenarios.h"
#include "tests/bench/measures/measures.h"

namespace garrison::bench {
namespace {

constexpr std::uint32_t kLongMatchEntries = 10'000;

// Each brigade marches an inch if it can. Nobody fights, since no battle lasts long enough.
void drill(OfflineMatch& match, Random& random) {
  const server::Record& record = match.record();
  const Side side = record.ledger.state().status().side();
  const auto give = [&](const pb::Order& order) {
    if (record.ledger.length() + 1 < kLongMatchEntries &&
        record.game->check(record.view(role_of(side)), order)) {
      match.submit(role_of(side), match.message_for(side, order));
    }
  };
  const View view = record.view(role_of(side));
  pb::Order order;
  for (const PartId id : view.parts_of(side)) {
    order.mutable_move()->set_part(raw(id));
    const Rect from = view.rect_of(view.part(id));
    const Length way = is_inside(view.part(id)) ? from.depth : inches(1);
    *order.mutable_move()->mutable_to() =
        to_message(step(from.centre, random.between(0, 359), way));
    order.mutable_move()->set_facing(from.facing);
    give(order);
  }
  order.mutable_end_phase();
  give(order);
}

OfflineMatch play_long_match() {
  pb::Scenario scenario = tenfold(stock_game("market-town")->table().scenario());
  scenario.set_turns(limits::kTurns);
  const std::shared_ptr<const Game> game = Game::load(scenario).value();
  OfflineMatch match(game, 1);
  for (const Side side : kSides) {
    const pb::Order deploy =
        make_bot("random", 1)->choose(*game, match.record().view(role_of(side)));
    match.submit(role_of(side), match.message_for(side, deploy));
  }
  Random random(1);
  while (match.record().ledger.length() + 1 < kLongMatchEntries) {
    if (match.record().ledger.ended()) throw std::logic_error("the long match ended too soon");
    drill(match, random);
  }
  match.concede();
  return match;
}

std::map<std::string, pb::ClientMessage> requests_about(const OfflineMatch& match) {
  const std::string& id = match.write().match;
  const std::uint32_t last_seq = match.record().ledger.progress(pb::ROLE_RED).seq;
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

}  // namespace

Figures measure_long_match(const Setup& setup) {
  constexpr int kTries = 9;
  const OfflineMatch match = play_long_match();
  {
    persistence::Writer writer(setup.store());
    commit(writer, {&match.write(), 1});
  }
  Figures figures;
  for (const auto& [name, request] : requests_about(match)) {
    std::vector<double> times_us;
    for (int attempt = 0; attempt < kTries; ++attempt) {
      // A fresh server has nothing of the match in memory.
      Garrison server(setup.garrison, setup.store());
      WebSocket socket = server.connect();
      const double before_us = server.process().cpu_us();
      ask(socket, request);
      times_us.push_back(server.process().cpu_us() - before_us);
    }
    figures.push_back({name, "long_match_cpu_ms", median(times_us) / 1000, 50});
  }
  return figures;
}

}  // namespace garrison::bench
