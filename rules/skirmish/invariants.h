#pragma once

#include <string>
#include <vector>

#include "rules/skirmish/field.h"

namespace garrison::skirmish {

// What holds after every skirmish order. Adds a sentence for each thing that does not.
void check_invariants(const Field& truth, std::vector<std::string>& broken);

}  // namespace garrison::skirmish
