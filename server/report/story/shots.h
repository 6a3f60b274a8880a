#pragma once

#include <span>
#include <vector>

#include "server/report/story/clause.h"

namespace garrison::server {

// One clause for each target that was harmed, and one for all who missed.
std::vector<Clause> shots_in(const TurnHistory& history,
                             std::span<const Incident* const> incidents);

// "Archers in the Inn", "the Barn".
Text target_text(const TurnHistory& history, const Deed& deed);

}  // namespace garrison::server
