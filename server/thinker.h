#pragma once

#include <functional>
#include <stop_token>

#include "persistence/worker.h"

namespace garrison::server {

// Work that is too slow for the network thread. It must not throw, and should give up once asked.
using Thought = std::function<void(const std::stop_token& stop)>;

// A thread for thoughts, one after another. Those not begun when it is destroyed are dropped.
class Thinker {
 public:
  enum class Priority : bool { kNormal, kLowest };

  explicit Thinker(Priority priority);
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;
  ~Thinker() { stop_.request_stop(); }

  void think(Thought thought) { worker_.add(std::move(thought)); }

 private:
  std::stop_source stop_;
  persistence::Worker<Thought> worker_;
};

}  // namespace garrison::server
