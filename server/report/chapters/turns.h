#pragma once

#include <vector>

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// One chapter for the opening position, and one for each turn.
std::vector<Group> turn_chapters(const TurnHistory& history);

}  // namespace garrison::server
