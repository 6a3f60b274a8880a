#pragma once

#include <optional>

#include "rules/table/board.h"

// T4, T5: where a footprint may stand.
namespace garrison {

struct Placing {
  Side side = kRed;
  // The troops being placed, whose old footprint is not in the way.
  PartId self = PartId::kNone;
  // Attackers need not keep their distance from the enemy.
  bool attacking = false;
  // A friend that may be stood on, to merge with it.
  PartId joining = PartId::kNone;
};

// Whether the footprint is on the table and off buildings, water and troops, at the proper distance
// from the enemy.
Result<> fits(const Board& board, const Placing& placing, const Rect& footprint);
// T5: the nearest spot where it fits, with the same facing; none if it is farther than the limit.
std::optional<Rect> nearest_fit(const Board& board, const Placing& placing, const Rect& wanted);

}  // namespace garrison
