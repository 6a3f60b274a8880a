#pragma once

#include <string>
#include <vector>

#include "rules/table/board.h"

namespace garrison {

// What holds after every order under either rule set. Adds a sentence for each thing that does not.
void check_table_invariants(const Board& truth, std::vector<std::string>& broken);

}  // namespace garrison
