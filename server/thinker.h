#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>

#include "persistence/pool.h"

namespace garrison::server {

// Work that is too slow for the network thread. It must not throw, and should give up once asked.
using Thought = std::function<void(const std::stop_token& stop)>;

// Threads for thoughts, which share them as a `Pool` does. Those not begun when it is destroyed are
// dropped.
class Thinker {
 public:
  // As niceness.
  enum class Priority : std::uint8_t { kNormal = 0, kLow = 10, kLowest = 19 };

  explicit Thinker(Priority priority, std::size_t threads = 1);
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;
  ~Thinker() { stop_.request_stop(); }

  void think(Thought thought, const std::string& lane = "");

 private:
  std::stop_source stop_;
  persistence::Pool pool_;
};

}  // namespace garrison::server
