#pragma once

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// Who won. How is said only if it was not on points after the last turn.
std::string verdict_of(const TurnHistory& history);
// The battle in a few sentences, for the top of the report.
Text battle_in_short(const TurnHistory& history);
// How the score was made, from the result's own lines.
Group score_chapter(const TurnHistory& history);
// Who held what, turn by turn, and what was never found out.
Group fog_chapter(const TurnHistory& history);

}  // namespace garrison::server
