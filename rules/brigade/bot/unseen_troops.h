#pragma once

#include "rules/table/rule_set/rule_set.h"

namespace garrison::brigade {

// As `RuleSetEntry::hide_unseen`.
void hide_unseen(Resolution& world, const RuleSet& rules, Side side, Random& random);

}  // namespace garrison::brigade
