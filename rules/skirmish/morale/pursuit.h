#pragma once

#include <vector>

#include "rules/skirmish/state/skirmish_resolution.h"

// S20: the flight and pursuit of troops who break in a combat in the open.
namespace garrison::skirmish {

// Asks the winners whether they pursue parts that have broken in the open. If none can, the broken
// just flee.
void offer_pursuit(SkirmishResolution& resolution, const std::vector<PartId>& broken);
// Makes the broken parts flee, and the pursuers go after them.
void pursue(SkirmishResolution& resolution, const std::vector<PartId>& broken,
            const std::vector<PartId>& pursuers);

}  // namespace garrison::skirmish
