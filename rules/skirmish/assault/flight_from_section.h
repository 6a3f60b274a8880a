#pragma once

#include "rules/skirmish/state/skirmish_resolution.h"

// S20: where a broken garrison, or its broken attackers, go.
namespace garrison::skirmish {

// Makes a part of either side flee that has broken in the fighting at a section.
void flee_from_section(SkirmishResolution& resolution, PartId id, SectionId section);

}  // namespace garrison::skirmish
