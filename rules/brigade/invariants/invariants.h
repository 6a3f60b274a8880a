#pragma once

#include <string>
#include <vector>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/position.h"

namespace garrison::brigade {

// Checks what must hold of every brigade after every order. Adds a sentence to `broken` for each
// brigade at fault.
void check_brigade_invariants(const Position& truth, const HouseRules& house,
                              std::vector<std::string>& broken);

}  // namespace garrison::brigade
