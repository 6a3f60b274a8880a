#pragma once

#include "rules/game/game.h"
#include "rules/table/state/resolution.h"

// What the tests of secrecy must know of each rule set.
namespace garrison {

// A state that looks the same to the viewer, with everything that the viewer may not know drawn
// afresh.
State with_other_secrets(const Game& game, State state, Role viewer, Random& random);
// Whether a rule shows something hidden by this event. `start` is the true state from which the
// paired matches set out.
bool reveals(const Game& game, const State& start, const pb::Event& event);

namespace brigade {

// Gives the side other secrets, consistent with every public piece. It changes no public piece.
void redraw_secrets(Resolution& resolution, Side side, Random& random);
// The fixed list of events by which the rules show something hidden.
bool reveals(const Position& start, const pb::Event& event);

}  // namespace brigade

namespace skirmish {

void redraw_secrets(Resolution& shared, Side side, Random& random);
bool reveals(const Position& start, const pb::Event& event);

}  // namespace skirmish

}  // namespace garrison
