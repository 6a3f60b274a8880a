#pragma once

#include <optional>
#include <span>

#include "rules/game/bot.h"

namespace garrison {

// Plays any rule set by picking among the options that a person would be shown. Its marches
// lean toward sections and the enemy, so that its matches come to blows.
class RandomBot final : public Bot {
 public:
  explicit RandomBot(std::uint64_t seed) : seed_(seed), random_(seed) {}

  pb::Order choose(const Game& game, const View& view) override;

 private:
  std::optional<pb::Order> order_for(const Game& game, const View& view, const pb::Part& part);
  std::optional<pb::Order> march(const Game& game, const View& view, const pb::Part& part,
                                 Length allowance);
  std::optional<pb::Order> march_together(const Game& game, const View& view,
                                          std::span<const std::uint32_t> ready);
  Point goal_for(const View& view, Point from);
  const pb::Order& pick_option(const pb::Options& options);

  std::uint64_t seed_;
  Random random_;
};

}  // namespace garrison
