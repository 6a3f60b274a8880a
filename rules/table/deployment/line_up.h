#pragma once

#include <optional>

#include "rules/table/deployment/suggested_deployment.h"

namespace garrison {

// T8: completes a suggestion with a line of battle, facing the enemy, in the usual formations and
// with `room` to spare round each unit. Nothing if the zones are too tight for that.
std::optional<pb::Deploy> line_up(SuggestedDeployment suggestion, Length room, Random& random);

}  // namespace garrison
