#pragma once

#include <span>

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// Two maps of the same ground. Their captions are only the keys to any tags.
struct BeliefMaps {
  Picture believed;
  Picture truth;
};

// Shows the buildings round those of which one side was wrong. `wrong` must not be empty.
BeliefMaps belief_maps(const TurnHistory& history, const State& state,
                       std::span<const Belief> wrong);

}  // namespace garrison::server
