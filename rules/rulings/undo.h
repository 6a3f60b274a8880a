#pragma once

#include "rules/game/game.h"

namespace garrison::rulings {

// Whether an order left its side in the same phase, having learnt nothing about a section. The
// answer depends only on what that side may know. The caller must also check that the side saw no
// dice rolled.
bool can_be_undone(const Game& game, const State& before, const Step& step, Side side);

// `now`, without the step from `before` to `after`. A piece that has changed again since, as by an
// order that the player has not seen, stays as it is.
State undone(const State& before, const State& after, const State& now);

}  // namespace garrison::rulings
