#pragma once

#include <span>

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

struct FightMark {
  int number = 0;
  Rect place;
};

// The table as it truly stood, with the marches, shots and fights that led there. The caption is
// only the key to any tags. With no incidents, the whole table is shown.
Picture turn_map(const TurnHistory& history, const State& state,
                 std::span<const Incident* const> incidents, std::span<const FightMark> fights);

}  // namespace garrison::server
