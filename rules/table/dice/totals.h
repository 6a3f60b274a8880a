#pragma once

#include "rules/table/vocabulary.h"

namespace garrison {

// The chance that the dice of a roll, thrown again, would come to `total` or more. Throws
// std::invalid_argument for more dice than any rule adds up, as the roll may come from a file.
double chance_of_at_least(const pb::Roll& roll, int total);

}  // namespace garrison
