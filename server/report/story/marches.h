#pragma once

#include <span>
#include <vector>

#include "server/report/story/clause.h"

namespace garrison::server {

bool is_march(const Incident& incident);

// Where one side's marches ended. Many are summed up by the one that got farthest.
std::vector<Clause> marches_in(const TurnHistory& history,
                               std::span<const Incident* const> incidents);

}  // namespace garrison::server
