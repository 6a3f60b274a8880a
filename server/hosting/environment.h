#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "persistence/store.h"
#include "proto/limits.h"
#include "server/record/clocks.h"
#include "server/thinker.h"

namespace garrison::server {

// All that hosting takes from the world outside it.
struct Environment {
  persistence::Store& store;
  // Any thread may call this and `post`.
  std::function<Moment()> now;
  // For ids, secrets and seeds.
  std::function<std::string(std::size_t count)> random_bytes;
  // Runs a task later, on the thread that hosts.
  std::function<void(persistence::Task)> post;
  // Each runs thoughts on a thread of its own, the second at the lowest priority.
  std::function<void(Thought)> think;
  std::function<void(Thought)> think_when_idle;

  // What links begin with.
  std::string public_url;
  bool this_machine_only = false;
  int messages_per_second = limits::kMessagesPerSecond;
};

}  // namespace garrison::server
