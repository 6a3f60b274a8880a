#pragma once

#include <memory>

#include "rules/game/assault_counter.h"

namespace garrison::brigade {

// Counts the combats for sections in a balance test, by faces attacked and by the garrison's
// footing.
std::unique_ptr<AssaultCounter> make_assault_counter();

}  // namespace garrison::brigade
