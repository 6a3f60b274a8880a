#pragma once

#include <string>
#include <vector>

#include "rules/table/state/position.h"

namespace garrison {

// Checks what must hold after every order under any rule set. Adds a sentence to `broken` for each
// thing that does not hold.
void check_table_invariants(const Position& truth, std::vector<std::string>& broken);

}  // namespace garrison
