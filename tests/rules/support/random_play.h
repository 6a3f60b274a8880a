#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "rules/game/game.h"

namespace garrison {

// How often each kind of order and event occurred, by its field's name.
struct Tally {
  std::map<std::string, std::int64_t> orders;
  std::map<std::string, std::int64_t> events;
};

// Bots play a whole match from their views, and every order is checked. Returns the state
// before each order and the last. Throws, naming the order, at a broken invariant, a refused order
// or a match that does not end.
std::vector<State> play_with_bots(const Game& game, std::string_view bot, std::uint64_t seed,
                                  Tally& tally);
inline std::vector<State> play_at_random(const Game& game, std::uint64_t seed, Tally& tally) {
  return play_with_bots(game, "random", seed, tally);
}

// Every kind that the protocol has, to hold a tally against.
std::vector<std::string> kinds_of_order();
std::vector<std::string> kinds_of_event();

}  // namespace garrison
