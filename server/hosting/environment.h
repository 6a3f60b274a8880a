#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "persistence/store.h"
#include "proto/limits.h"
#include "server/hosting/access.h"
#include "server/metrics.h"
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
  // Each runs thoughts on threads of its own, at a lower priority than the one before. A lane's
  // thoughts run in order, and the lanes take turns.
  std::function<void(const std::string& lane, Thought)> think;
  std::function<void(const std::string& lane, Thought)> think_aside;
  std::function<void(Thought)> think_when_idle;

  // What links begin with.
  std::string public_url;
  bool this_machine_only = false;
  int messages_per_second = limits::kMessagesPerSecond;
  Access access;
  bool log_orders = false;

  Counters counters;
};

}  // namespace garrison::server
