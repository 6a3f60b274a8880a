#pragma once

#include <vector>

#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {

// S7, S26: every way through or over a wall, and which units can use each.
std::vector<Passage> passages_of(const SkirmishPosition& table);

}  // namespace garrison::skirmish
