#pragma once

#include "rules/skirmish/state/skirmish_resolution.h"

// S25: a section falls on whoever is inside.
namespace garrison::skirmish {

void collapse(SkirmishResolution& resolution, SectionId section);

}  // namespace garrison::skirmish
