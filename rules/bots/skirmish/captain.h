#pragma once

#include <optional>

#include "rules/bots/bot.h"
#include "rules/skirmish/house_rules.h"

namespace garrison::skirmish {

// The `smart` bot under the skirmish rules. Before each order it appraises its view, shares its
// troops among the errands that promise most, and takes the next step of one of them.
class Captain final : public Bot {
 public:
  explicit Captain(std::uint64_t seed) : random_(seed) {}

  pb::Order choose(const Game& game, const View& view) override;

 private:
  Random random_;
  std::optional<HouseRules> house_;
};

}  // namespace garrison::skirmish
