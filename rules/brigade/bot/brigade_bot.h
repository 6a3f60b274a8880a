#pragma once

#include <optional>

#include "rules/brigade/bot/assaults.h"
#include "rules/game/bot.h"

namespace garrison::brigade {

// The `smart` bot under the brigade rules. In each move the bot takes what is empty, fires on what
// it means to attack, attacks where the odds pay, and marches everyone else toward an objective.
class BrigadeBot final : public Bot {
 public:
  explicit BrigadeBot(std::uint64_t seed) : seed_(seed), random_(seed) {}

  pb::Order choose(const Game& game, const View& view) override;

 private:
  pb::Order deploy(const Game& game, const View& view);

  std::uint64_t seed_;
  Random random_;
  std::optional<HouseRules> house_;
  AssaultPlanner planner_;
};

}  // namespace garrison::brigade
