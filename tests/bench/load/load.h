#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "tests/bench/load/contender.h"

namespace garrison::bench {

// Matches of three connections, played against any contender in the same way. An order is done when
// everyone who is to be told of it has been. A refusal, a closed connection or an update too many
// or too few is thrown.
class Load {
 public:
  // Takes every seat.
  Load(Contender& contender, std::size_t matches);

  // Each match gives its next order as soon as the last is done, until it has given `until` or has
  // no more. Returns how many were given.
  std::size_t play_flat_out(std::size_t until = std::numeric_limits<std::size_t>::max());
  // Each match gives one order in every period, and they are spread evenly over it. Returns the
  // microseconds from sending each to its being done. An order held up by the one before it is
  // timed from when it was due.
  std::vector<double> play_at_pace(Clock::duration period, std::size_t rounds);

 private:
  struct Match {
    std::size_t given = 0;
    // It may go on until it has given this many.
    std::size_t allowed = 0;
    Seats awaited;
    Clock::time_point since;
    std::vector<Clock::time_point> overdue;
  };

  void give_order(std::size_t match, Clock::time_point since);
  void hear_update(std::size_t match, std::size_t seat);
  void listen(Clock::duration at_most);
  void finish();

  Contender& contender_;
  Descriptor epoll_;
  std::vector<Match> matches_;
  // Each match's in turn.
  std::vector<WebSocket> sockets_;
  std::size_t in_flight_ = 0;
  std::vector<double> latencies_us_;
};

}  // namespace garrison::bench
