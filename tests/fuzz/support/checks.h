#pragma once

#include <string>

#include "rules/game/game.h"

namespace garrison::fuzz {

// These throw std::logic_error, which is how a target reports a fault.
void demand(bool holds, const std::string& otherwise);
void demand_sound(const Game& game, const State& truth);

// A build with assertions throws at an index out of range in a message, and a `catch` could hide
// that. A release build reads past the end instead. After this call it aborts.
void abort_on_protobuf_assertions();

}  // namespace garrison::fuzz
