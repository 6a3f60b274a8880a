#pragma once

#include "garrison/v1/order.pb.h"
#include "rules/game/game.h"

namespace garrison {

// A player that knows only its view. One bot plays one side of one match.
class Bot {
 public:
  virtual ~Bot() = default;

  // A legal order for a side that the view shows to be awaited.
  virtual pb::Order choose(const Game& game, const View& view) = 0;
};

}  // namespace garrison
