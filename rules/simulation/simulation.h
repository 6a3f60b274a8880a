#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "garrison/v1/simulation.pb.h"
#include "rules/game.h"

namespace garrison {

// Plays match `number` of the run that `seed` names, between two bots given by name. It depends on
// nothing else, so a run can be shared among threads in any way. Throws if a bot breaks a rule.
// If `keep_going` says no before some order, the match is given up and counts as no games.
pb::Balance simulate_match(const Game& game, const BySide<std::string>& bots, std::uint64_t seed,
                           std::uint32_t number, const std::function<bool()>& keep_going = {});

// The sum is the same in whatever order matches are added.
void add_to(pb::Balance& total, const pb::Balance& more);

struct Interval {
  double low = 0;
  double high = 1;
};
// Wilson's 95% interval for a share.
Interval confidence_interval(std::uint32_t successes, std::uint32_t trials);

}  // namespace garrison
