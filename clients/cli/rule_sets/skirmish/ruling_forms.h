#pragma once

#include <vector>

#include "clients/cli/rulings/ruling_forms.h"

namespace garrison::cli::skirmish {

// The rulings that correct troops and damage, as they are typed.
std::vector<RulingForm> corrections();

}  // namespace garrison::cli::skirmish
