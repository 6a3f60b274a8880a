#pragma once

#include <string>
#include <string_view>

#include "rules/skirmish/state/skirmish_resolution.h"

// S14, S20: the move of a charge that falls short, or of a pursuit.
namespace garrison::skirmish {

// Moves chargers or pursuers so far toward a point, without meeting anybody.
void run_on(SkirmishResolution& resolution, PartId id, Point toward, Length most,
            std::string_view rule, std::string sentence);

}  // namespace garrison::skirmish
