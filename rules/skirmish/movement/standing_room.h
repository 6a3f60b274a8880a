#pragma once

#include <optional>

#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/movement/placing.h"

// T5: where a part can stand when the rules, and not its player, end its move.
namespace garrison::skirmish {

// Whether a part must keep its distance from the enemy, or may touch what it attacks.
enum class Stance { kClear, kAttacking };

// T5: the nearest spot to `wanted` at which the part fits, of those that it could march to.
std::optional<Rect> spot_near(const SkirmishPosition& position, const pb::Part& part,
                              const WantedSpot& wanted, Stance stance);

// The nearest spot from which the part can attack a point on a wall.
std::optional<Rect> spot_to_attack(const SkirmishPosition& position, const pb::Part& part,
                                   Point goal, int outward);

struct SetDown {
  pb::Part part;
  // Its whole way, to where it stands.
  Route route;
};

// S4, T5: the part as it stands when the rules end its move after that route, if it fits anywhere.
std::optional<SetDown> set_down(const SkirmishPosition& position, pb::Part part, const Route& route,
                                int facing);

// The part's footprint with its front against a point on a wall or an enemy.
WantedSpot facing_in(const SkirmishPosition& position, const pb::Part& part, Point goal,
                     int outward);
// The part's footprint with its back against a point on a wall.
WantedSpot facing_out(const SkirmishPosition& position, const pb::Part& part, Point goal,
                      int outward);

}  // namespace garrison::skirmish
