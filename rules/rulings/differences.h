#pragma once

#include <string>
#include <vector>

#include "rules/table/state/view.h"

namespace garrison::rulings {

// What a role would notice between two of its views, in sentences: "Guard: now in the Mill."
std::vector<std::string> differences(const View& before, const View& after);

}  // namespace garrison::rulings
