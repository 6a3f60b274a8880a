#pragma once

#include <memory>
#include <vector>

#include "garrison/v1/simulation.pb.h"
#include "rules/game/assault_counter.h"
#include "rules/game/game.h"

namespace garrison {

// Follows one match as the umpire would, and counts what bears on its balance.
class BalanceCounter {
 public:
  explicit BalanceCounter(const Game& game);

  void watch(const Step& step);
  pb::Balance finish(const State& end);

 private:
  // Adds the losses of an event to the square of the table where they fell.
  void count_toll(const pb::Event& event);
  // For each section, the side that holds it alone, if one does.
  [[nodiscard]] std::vector<Side> holders(const State& state) const;

  const Layout& layout_;
  std::unique_ptr<AssaultCounter> assaults_;
  pb::Balance balance_;
  // For each section, the last side to have held it alone.
  std::vector<Side> last_holders_;
};

}  // namespace garrison
