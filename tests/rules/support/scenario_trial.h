#pragma once

#include "tests/rules/support/random_play.h"
#include "tests/rules/support/secrets/paired_play.h"

namespace garrison {

// Every check that needs no server: several suggested deployments for each side, a match between
// random bots, one between smart bots, and a paired match. Throws at the first fault.
void try_scenario(const Game& game, std::uint64_t seed, Tally& tally, PairTally& pairs);

}  // namespace garrison
