#pragma once

#include <optional>

#include "rules/game/game.h"

namespace garrison {

// T11, T12: a legal `Move` to ground that is higher than the enemy's or behind an obstacle, facing
// him. Nothing if the troops can reach none that is better than their own. Troops on an objective
// stay on it.
std::optional<pb::Order> take_good_ground(const Game& game, const View& view, const pb::Part& part,
                                          Length allowance, Point enemy);

// The objective that a footprint touches; null if none.
const pb::Objective* objective_at(const Layout& layout, const Rect& footprint);

}  // namespace garrison
