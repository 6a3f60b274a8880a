#pragma once

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// Who was in each section at the end of each turn, and whether the enemy knew. It is empty if no
// section was ever held.
Drawing holders_chart(const TurnHistory& history);

}  // namespace garrison::server
