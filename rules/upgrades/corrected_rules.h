#pragma once

#include "rules/game/game.h"

namespace garrison {

// What becomes of a match in play that earlier rules left in `state`. If the position is playable,
// nothing changes. If not, the match is set aside: it ends with no winner and an outcome that names
// the cause, and so can be replayed, exported and forked like any finished match.
Step under_corrected_rules(const Game& game, const State& state);

}  // namespace garrison
