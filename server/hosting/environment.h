#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "persistence/store.h"
#include "proto/limits.h"
#include "server/record/clocks.h"

namespace garrison::server {

// All that hosting takes from the world outside it.
struct Environment {
  persistence::Store& store;
  std::function<Moment()> now;
  // For ids, secrets and seeds.
  std::function<std::string(std::size_t count)> random_bytes;
  // Runs a task later, on the same thread.
  std::function<void(persistence::Task)> post;

  // What links begin with.
  std::string public_url;
  bool this_machine_only = false;
  int messages_per_second = limits::kMessagesPerSecond;
};

}  // namespace garrison::server
