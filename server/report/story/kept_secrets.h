#pragma once

#include "server/report/document/document.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// Garrisons that were never found, and empty prizes that were never tried.
BulletList secrets_kept_to_the_end(const TurnHistory& history);

}  // namespace garrison::server
