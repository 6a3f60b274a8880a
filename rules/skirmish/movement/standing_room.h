#pragma once

#include <optional>

#include "rules/skirmish/state/skirmish_position.h"

// T5: where a part can stand when the rules, and not its player, end its move.
namespace garrison::skirmish {

// Whether a part must keep its distance from the enemy, or may touch what it attacks.
enum class Stance { kClear, kAttacking };

// T5: the nearest spot to `wanted` at which the part fits.
std::optional<Rect> spot_near(const SkirmishPosition& position, const pb::Part& part,
                              const Rect& wanted, Stance stance);
// S4, T5: the part as it stands when the rules end its move at that point, if it fits anywhere.
std::optional<pb::Part> set_down(const SkirmishPosition& position, pb::Part part, Point centre,
                                 int facing);
// The part's footprint with its front against a point on a wall or an enemy.
Rect facing_in(const SkirmishPosition& position, const pb::Part& part, Point goal, int outward);
// The part's footprint with its back against a point on a wall.
Rect facing_out(const SkirmishPosition& position, const pb::Part& part, Point goal, int outward);

}  // namespace garrison::skirmish
