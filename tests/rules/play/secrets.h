#pragma once

#include "rules/game.h"
#include "rules/table/play.h"

// What the tests of secrecy must know of each rule set.
namespace garrison {

// The same state as far as the viewer knows, with all else drawn afresh.
State with_other_secrets(const Game& game, State state, Role viewer, Random& random);
// `start` is the true state from which the matches set out.
bool reveals(const Game& game, const State& start, const pb::Event& event);

namespace brigade {

// Gives the side other secrets, consistent with every public piece. It changes no public piece.
void redraw_secrets(Play& play, Side side, Random& random);
// The fixed list of events by which the rules show something hidden.
bool reveals(const Board& start, const pb::Event& event);

}  // namespace brigade

namespace skirmish {

void redraw_secrets(Play& play, Side side, Random& random);
bool reveals(const Board& start, const pb::Event& event);

}  // namespace skirmish

}  // namespace garrison
