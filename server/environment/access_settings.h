#pragma once

#include <string>

#include "proto/limits.h"
#include "server/transport/addresses.h"

namespace garrison::server {

// What a server lets strangers do.
struct AccessSettings {
  // Empty if the host has none, and so cannot run the server from outside.
  std::string host_key;
  // Lets people make matches without the host's key.
  bool anyone_may_create = false;
  // How many matches may be made in an hour.
  Quota new_matches{.in_all = limits::kNewMatchesPerHour,
                    .per_address = limits::kNewMatchesPerHourPerAddress,
                    .spares_this_machine = true};

  [[nodiscard]] bool creating_needs_key() const { return !host_key.empty() && !anyone_may_create; }
};

}  // namespace garrison::server
