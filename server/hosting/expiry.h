#pragma once

#include <chrono>

#include "server/hosting/host.h"

namespace garrison::server {

// Removes the matches older than `life` in which no seat was ever claimed. One that somebody is
// connected to is left for another time.
void expire_unjoined(Host& host, std::chrono::seconds life);

}  // namespace garrison::server
