#pragma once

#include <vector>

#include "clients/cli/rulings/ruling_forms.h"

namespace garrison::cli::brigade {

// The ruling that corrects a brigade, as it is typed.
std::vector<RulingForm> corrections();

}  // namespace garrison::cli::brigade
