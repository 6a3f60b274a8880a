#pragma once

#include <chrono>

#include "garrison/v1/update.pb.h"

// Which matches may run their rules on the network thread. Most orders take less time than handing
// them to another thread would.
namespace garrison::server {

// A match whose rules have once taken this long runs them in the background for as long as it stays
// in memory.
inline constexpr std::chrono::milliseconds kLongestOnNetworkThread{20};

// True for anything but an unchanged stock scenario. Size is no guide: with fifty ponds and houses
// within one move, a unit's options take long enough to be felt.
bool may_be_costly(const v1::MatchInfo& match);

}  // namespace garrison::server
