#pragma once

#include <memory>

#include "rules/game/rule_set_reader.h"

namespace garrison::brigade {

// Reads the keys that the brigade rules add to a scenario, and checks that its house rules agree.
std::unique_ptr<RuleSetReader> make_reader();

}  // namespace garrison::brigade
