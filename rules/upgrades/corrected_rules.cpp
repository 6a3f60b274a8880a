#include "rules/upgrades/corrected_rules.h"

#include <utility>

#include "rules/table/victory/victory.h"

namespace garrison {

Step under_corrected_rules(const Game& game, const State& state) {
  const Result<> playable = game.check_playable(state);
  if (playable) return {.state = state};

  // The cause may name hidden troops, which is safe because the end lifts every secret (H8).
  pb::Outcome outcome;
  outcome.set_cause(pb::Outcome::CAUSE_SET_ASIDE);
  outcome.set_text(
      fmt::format("The match is set aside with no result, since the corrected rules cannot go on "
                  "from this position: {}.",
                  playable.error().text()));
  return ending_step(game.layout(), game.rules(), state, std::move(outcome));
}

}  // namespace garrison
