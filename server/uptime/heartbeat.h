#pragma once

#include <chrono>
#include <cstdint>

#include "persistence/threaded_store.h"
#include "server/match/match_registry.h"
#include "server/uptime/uptime.h"

namespace garrison::server {

// What the server does at short intervals: it counts and saves its uptime, and puts right the
// clocks that clients show.
class Heartbeat {
 public:
  static constexpr std::chrono::milliseconds kPeriod{250};

  Heartbeat(Uptime& uptime, persistence::ThreadedStore& store, MatchRegistry& matches)
      : uptime_(uptime), store_(store), matches_(matches) {}

  // To be called on the network thread, once in each period.
  void beat();

 private:
  void each_second();
  void save_uptime();
  void note_fault();
  void tell_clocks();
  [[nodiscard]] Moment now() const { return matches_.environment().now(); }

  Uptime& uptime_;
  persistence::ThreadedStore& store_;
  MatchRegistry& matches_;
  std::int64_t beats_ = 0;
  int seconds_since_saving_ = 0;
  bool saving_ = false;
  // As clients were last told, and as was last logged.
  bool clocks_stand_ = false;
  persistence::WriteFailure fault_;
};

}  // namespace garrison::server
