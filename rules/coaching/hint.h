#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "garrison/v1/coaching.pb.h"
#include "rules/search/strong_bot.h"

namespace garrison {

// What `strong` would order, and why, for a player whom the view shows to be awaited. The first
// hint of a go leaves its `plan`, and later ones keep to it, so that they make sense together.
pb::Hint hint_for(const Game& game, const View& view, std::uint64_t seed,
                  std::optional<Tactics>& plan, std::int64_t work = kUsualEffort);

// The first few orders of its plan for the go. The first is legal as it stands. The rest suppose
// one way for the dice to fall, and leave out the ends of phases.
std::vector<pb::Hint> hints_for_the_go(const Game& game, const View& view, std::uint64_t seed,
                                       int most, std::int64_t work = kUsualEffort);

}  // namespace garrison
