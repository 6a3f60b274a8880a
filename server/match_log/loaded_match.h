#pragma once

#include <memory>

#include "rules/game/game.h"
#include "server/match_log/log_state.h"
#include "server/match_log/seeds.h"

namespace garrison::server {

// All that is committed of one match, as it is held in memory.
struct LoadedMatch {
  std::shared_ptr<const Game> game;
  LogState log_state;
  pb::Secrets secrets;

  [[nodiscard]] View view(Role role) const { return game->view(log_state.state(), role); }
  [[nodiscard]] CommittedDice next_dice() const {
    return {current_seed(secrets, log_state.info()), log_state.info(), log_state.dice()};
  }
};

}  // namespace garrison::server
