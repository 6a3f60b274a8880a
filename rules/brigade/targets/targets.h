#pragma once

#include <string>
#include <vector>

#include "base/result.h"
#include "rules/table/rule_set/rule_set.h"
#include "rules/table/state/view.h"

// What a brigade can fire at or attack: a section, or an enemy in the open.
namespace garrison::brigade {

// Checks a target that came in an order. A garrison named as a target stands for its section.
Result<pb::Target> checked_target(const View& view, const pb::Target& target);

// The brigade that is the target or is in the target; null if the position holds none.
const pb::Part* brigade_at(const Position& position, const pb::Target& target);
Rect rect_of(const Position& position, const pb::Target& target);
const std::string& name_of(const Position& position, const pb::Target& target);
// The attacks on a target in this move, in the order declared.
std::vector<pb::Attack> attacks_on(const Position& position, const pb::Target& target);

}  // namespace garrison::brigade
