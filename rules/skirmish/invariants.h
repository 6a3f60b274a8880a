#pragma once

#include <string>
#include <vector>

#include "rules/skirmish/state/skirmish_position.h"

namespace garrison::skirmish {

// Checks what must hold after every skirmish order, and adds a sentence for each thing that does
// not.
void check_invariants(const SkirmishPosition& truth, std::vector<std::string>& broken);

}  // namespace garrison::skirmish
