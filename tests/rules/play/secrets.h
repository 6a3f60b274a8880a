#pragma once

#include "rules/table/play.h"
#include "rules/table/random.h"

// What the paired-match test must know of each rule set.
namespace garrison {

namespace brigade {

// Gives the side other secrets, consistent with every public piece. It changes no public piece.
void redraw_secrets(Play& play, Side side, Random& random);
// The fixed list of events by which the rules show something hidden.
bool reveals(const pb::Event& event);

}  // namespace brigade

namespace skirmish {

void redraw_secrets(Play& play, Side side, Random& random);
bool reveals(const pb::Event& event);

}  // namespace skirmish

}  // namespace garrison
