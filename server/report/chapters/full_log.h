#pragma once

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// Every sentence of the play that stood, folded away.
Group log_chapter(const TurnHistory& history);

}  // namespace garrison::server
