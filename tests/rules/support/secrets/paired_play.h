#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>

#include "rules/game/game.h"

namespace garrison {

// A viewer was told different things in two matches that no rule had shown to differ.
struct SecretLeaked : std::logic_error {
  using std::logic_error::logic_error;
};

struct PairTally {
  // Orders given in two matches with different secrets, which told the viewer the same.
  std::int64_t alike = 0;
  // Orders by which a rule showed the viewer a difference.
  std::int64_t parted = 0;
};

// Alters what the rules made of an order, to try whether the test would notice.
using PlantedFault = std::function<void(const Game&, const State& before, Step&)>;

// H7: random bots play on from `start` to the end. Each order is also given, for each viewer, in
// matches whose secrets were redrawn: some just now, and one that has kept step since a rule last
// showed it to differ. Throws `SecretLeaked`, naming the order.
void play_in_pairs(const Game& game, const State& start, std::uint64_t seed, PairTally& tally,
                   const PlantedFault& fault = {});

}  // namespace garrison
