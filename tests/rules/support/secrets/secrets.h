#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/game/game.h"

// H7: what a viewer may not know, and which of it each rule shows.
namespace garrison {

// A state that looks the same to the viewer, with some or all of what the viewer may not know drawn
// afresh.
State with_other_secrets(const Game& game, State state, Role viewer, Random& random);
// An order of the side's that the enemy cannot tell from this one. It may be illegal.
pb::Order with_other_secrets(const Game& game, const View& view, const pb::Order& order,
                             Random& random);

// What a viewer was told of one order or ruling.
struct Telling {
  // The true position.
  View before;
  // Blank for a ruling.
  pb::Order order;
  std::vector<pb::Event> events;
  // Only what is public may be read from it.
  View after;
};

// The index of the event by which a rule shows the viewer that two matches differ, if that is no
// later than the first event in which the tellings do. Any other difference is a leak.
std::optional<std::size_t> difference_shown_at(const Game& game, const Telling& one,
                                               const Telling& other);

}  // namespace garrison
