#include "tests/rules/support/scenario_trial.h"

#include <fmt/core.h>

namespace garrison {
namespace {

void check_deployments_are_suggested(const Game& game, std::uint64_t seed) {
  constexpr int kDraws = 5;
  Random random(seed);
  for (const Side side : kSides) {
    const View view = game.view(game.opening(), role_of(side));
    for (int draw = 0; draw < kDraws; ++draw) {
      const pb::Options options = game.options(view, PartId::kNone, random);
      if (options.options().empty() || !options.options(0).order().has_deploy() ||
          !game.check(view, options.options(0).order())) {
        throw std::logic_error(fmt::format("{}, seed {}: {} was offered no deployment",
                                           game.layout().scenario().title(), seed,
                                           game.layout().name(side)));
      }
    }
  }
}

}  // namespace

void try_scenario(const Game& game, std::uint64_t seed, Tally& tally, PairTally& pairs) {
  check_deployments_are_suggested(game, seed);
  play_at_random(game, seed, tally);
  play_with_bots(game, "smart", seed, tally);
  play_in_pairs(game, game.opening(), seed, pairs);
}

}  // namespace garrison
