#pragma once

#include "rules/table/movement/route_blockers.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison {

// What moving together (T19) and marching on (T17) ask of a rule set. Both are made of its own
// orders to move.
class MarchRules {
 public:
  virtual ~MarchRules() = default;

  // Troops in the open with the move that they have left, or why they cannot be moved.
  [[nodiscard]] virtual Result<Mover> mover_of(const View& view, const pb::Part& part) const = 0;
  // The action does nothing but move the troops, and rolls no dice.
  [[nodiscard]] virtual Judgement judge_move(const View& view, const pb::Move& order) const = 0;
  // A whole unit, fresh, at a point in the open.
  [[nodiscard]] virtual Result<pb::Part> muster(const View& view,
                                                const pb::Placement& placement) const = 0;
};

}  // namespace garrison
