#pragma once

#include <memory>

#include "rules/table/marches/action_sequence.h"
#include "rules/table/marches/march_rules.h"

// T19: the order to move several parts as one.
namespace garrison {

// Where the order sends a point that keeps its place about the first part, which is at `first`.
Point place_after(const pb::MoveTogether& order, const Rect& first, Point point);

// The moves of those parts that can get anywhere.
Result<std::unique_ptr<ActionSequence>> judge_together(const View& view, const MarchRules& rules,
                                                       const pb::MoveTogether& order);

}  // namespace garrison
