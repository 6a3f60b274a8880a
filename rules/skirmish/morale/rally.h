#pragma once

#include "rules/skirmish/state/skirmish_resolution.h"

// S21: the rally phase.
namespace garrison::skirmish {

// S21: each of the moving side's fleeing parts rallies or runs on.
void rally(SkirmishResolution& resolution);

}  // namespace garrison::skirmish
