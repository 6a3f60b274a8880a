#pragma once

#include <memory>

#include "rules/game.h"
#include "server/record/ledger.h"

namespace garrison::server {

// All that is committed of one match, as it is held in memory.
struct Record {
  std::shared_ptr<const Game> game;
  Ledger ledger;
  pb::Secrets secrets;

  [[nodiscard]] View view(Role role) const { return game->view(ledger.state(), role); }
  [[nodiscard]] CommittedDice next_dice() const {
    return {secrets.dice_seed(), ledger.info(), ledger.dice()};
  }
};

}  // namespace garrison::server
