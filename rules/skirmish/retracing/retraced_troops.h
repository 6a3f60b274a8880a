#pragma once

#include "rules/game/retracing.h"
#include "rules/skirmish/state/skirmish_resolution.h"

namespace garrison::skirmish {

// Applies what one of the first release's events states of where models are, and how many.
void retrace_troops(Retracing& retracing, SkirmishResolution& table, const pb::Event& event);

}  // namespace garrison::skirmish
