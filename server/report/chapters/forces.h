#pragma once

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// Each side's player, briefing and roster.
Group forces_chapter(const TurnHistory& history);
// What each unit lost, and where it ended.
Group losses_chapter(const TurnHistory& history);

// "Austrians (Ann)".
std::string army_and_player(const TurnHistory& history, Side side);

}  // namespace garrison::server
