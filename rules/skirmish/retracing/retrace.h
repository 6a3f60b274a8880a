#pragma once

#include "rules/game/retracing.h"

namespace garrison::skirmish {

// Applies to the table what one of the first release's events states.
void retrace(Retracing& retracing, const pb::Event& event);

}  // namespace garrison::skirmish
