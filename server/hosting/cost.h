#pragma once

#include <chrono>

#include "garrison/v1/update.pb.h"

// Which matches may run their rules on the network thread. Most orders take less time than handing
// them to another thread would.
namespace garrison::server {

// A match that has once taken this long is not trusted again while it stays in memory.
inline constexpr std::chrono::milliseconds kLongestInPlace{20};

// Anything but a stock scenario, unchanged. Size is no guide: with fifty ponds and houses within
// one move, a unit's options take long enough to be felt.
bool may_be_costly(const v1::MatchInfo& match);

}  // namespace garrison::server
