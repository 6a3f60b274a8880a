#pragma once

#include <optional>

#include "rules/table/state/position.h"

// T4, T5: where a footprint may stand.
namespace garrison {

// Which troops are being placed, and what they may stand near.
struct Placing {
  Side side = kRed;
  // The troops being placed, whose old footprint is not in the way.
  PartId self = PartId::kNone;
  // Attackers need not keep their distance from the enemy.
  bool attacking = false;
  // A friend that may be stood on, so that the two can merge.
  PartId joining = PartId::kNone;
};

// Whether the footprint is on the table and off buildings, water and troops, at the proper distance
// from the enemy.
Result<> fits(const Position& position, const Placing& placing, const Rect& footprint);
// T5: the spot nearest `wanted` where the footprint fits, with the same facing; none if there is no
// such spot within `placing_limit`.
std::optional<Rect> nearest_fit(const Position& position, const Placing& placing,
                                const Rect& wanted);

}  // namespace garrison
