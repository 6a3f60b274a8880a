#pragma once

#include <chrono>

#include "server/match/match_registry.h"

namespace garrison::server {

// Removes the matches older than `life` in which no seat was ever claimed. One that somebody is
// connected to is left for another time.
void expire_unjoined(MatchRegistry& matches, std::chrono::seconds life);

}  // namespace garrison::server
