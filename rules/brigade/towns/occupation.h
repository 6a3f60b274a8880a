#pragma once

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B6: settling into a section.
namespace garrison::brigade {

// Counts a move that has just ended toward establishing the brigade, if the move does count.
void count_occupation(Resolution& resolution, const HouseRules& house, PartId id);
void reset_occupation(pb::BrigadePart& brigade);

}  // namespace garrison::brigade
