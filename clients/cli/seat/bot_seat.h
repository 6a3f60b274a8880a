#pragma once

#include <chrono>

#include "clients/cli/seat/live_loop.h"
#include "rules/registry/bots.h"

namespace garrison::cli {

// Lets a bot play the seat to the end of the match, pausing before each order.
void play_with_bot(const SeatRequest& request, Bot& bot, std::chrono::milliseconds delay);

}  // namespace garrison::cli
