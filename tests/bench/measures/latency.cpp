// How long an order takes to reach everyone, on a server with many matches at a human pace.

#include <thread>

#include "tests/bench/load/garrison.h"
#include "tests/bench/load/load.h"
#include "tests/bench/load/peers.h"
#include "tests/bench/matches/scenarios.h"
#include "tests/bench/measures/measures.h"

namespace garrison::bench {
namespace {

constexpr std::size_t kLiveMatches = 5'000;
constexpr std::chrono::seconds kBetweenOrders{2};
constexpr std::size_t kPacedRounds = 10;

struct Paced {
  std::vector<double> latencies_us;
  double share_of_core = 0;
  double kib_per_match = 0;
};

Paced play_paced(Contender& contender) {
  const double empty_kib = contender.memory_kib();
  Load load(contender, kLiveMatches);
  const double before_us = contender.process().cpu_us();
  Paced paced{.latencies_us = load.play_at_pace(kBetweenOrders, kPacedRounds)};
  paced.share_of_core = (contender.process().cpu_us() - before_us) /
                        Microseconds(kBetweenOrders * kPacedRounds).count();
  paced.kib_per_match = (contender.memory_kib() - empty_kib) / kLiveMatches;
  return paced;
}

// The store alone, given real entries at the same pace: each commit takes those that are due.
std::vector<double> time_commits(const std::filesystem::path& store, const Recording& recording) {
  const persistence::Write whole = replay(recording, recording.orders.size()).write();
  const auto write_of = [&](std::size_t turn) {
    const auto entry = static_cast<std::uint32_t>(turn / kLiveMatches);
    persistence::Write write{.match = std::to_string(turn % kLiveMatches),
                             .after = entry,
                             .entries = {whole.entries[turn % whole.entries.size()]}};
    if (entry == 0) write.header = whole.header;
    return write;
  };
  persistence::Writer writer(store);
  std::vector<persistence::Write> writes;
  std::size_t turn = 0;
  while (turn < kLiveMatches) writes.push_back(write_of(turn++));
  commit(writer, writes);

  std::vector<double> times_us;
  const Clock::duration gap = Clock::duration(kBetweenOrders) / kLiveMatches;
  for (Clock::time_point due = Clock::now(); turn < kLiveMatches * (1 + kPacedRounds);) {
    std::this_thread::sleep_until(due);
    const Clock::time_point began = Clock::now();
    for (writes.clear(); due <= began; due += gap) writes.push_back(write_of(turn++));
    commit(writer, writes);
    times_us.push_back(Microseconds(Clock::now() - began).count());
  }
  return times_us;
}

}  // namespace

Figures measure_latency(const Setup& setup) {
  const std::vector<Recording> recordings = record(stock_games(), 4);
  const Paced relay = play_paced(*start_relay(setup.relay, kPacedRounds));
  const double commit_us = p99(time_commits(setup.store("commits"), recordings.front()));
  Garrison server(setup.garrison, setup.store(),
                  store_matches(setup.store(), recordings, kLiveMatches, kPacedRounds));
  const Paced ours = play_paced(server);

  const double relay_us = p99(relay.latencies_us);
  const auto dropped =
      static_cast<double>((kLiveMatches * kPacedRounds) - ours.latencies_us.size());
  return {{"garrison", "paced_orders_dropped", dropped, 0},
          {"garrison", "paced_median_ms", median(ours.latencies_us) / 1000},
          {"garrison", "paced_p99_ms", p99(ours.latencies_us) / 1000,
           ((3 * relay_us) + (2 * commit_us)) / 1000},
          {"relay", "paced_p99_ms", relay_us / 1000},
          {"a commit", "paced_p99_ms", commit_us / 1000},
          {"garrison", "paced_percent_of_core", 100 * ours.share_of_core},
          {"garrison", "paced_kib_per_match", ours.kib_per_match, 64}};
}

}  // namespace garrison::bench
