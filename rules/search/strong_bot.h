#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "rules/search/tactics_search.h"

namespace garrison {

inline constexpr std::int64_t kUsualEffort = kWorkInASecond / 2;

// The `strong` bot. As each go begins it plays many tactics ahead, in worlds that agree with its
// view, and has the rule set's smart bot carry out the best.
class StrongBot final : public Bot {
 public:
  // `effort` is the most work that it does for one order. Given another's `plan`, it keeps to that
  // for the rest of the go.
  explicit StrongBot(std::uint64_t seed, std::int64_t effort = kUsualEffort,
                     std::optional<Tactics> plan = {})
      : seed_(seed), random_(seed), effort_(effort), plan_(std::move(plan)) {}

  pb::Order choose(const Game& game, const View& view) override { return decide(game, view).order; }
  Intent decide(const Game& game, const View& view);

  // The tactics of its latest go.
  [[nodiscard]] const std::optional<Tactics>& plan() const { return plan_; }
  // How often a search has met a fault, and left the smart bot to choose.
  [[nodiscard]] int failed_searches() const { return failed_searches_; }

 private:
  void plan_go(const Game& game, const View& view);
  Intent deploy(const Game& game, const View& view);
  Intent answer(const Game& game, const View& view);

  std::uint64_t seed_;
  Random random_;
  std::int64_t effort_;
  std::optional<Tactics> plan_;
  // These three are made once the game is known.
  std::unique_ptr<SmartBot> smart_;
  std::unique_ptr<LookAhead> look_ahead_;
  std::unique_ptr<TacticsSearch> search_;
  // The turn and phase of its last order in its own go.
  std::pair<std::uint32_t, pb::Phase> last_ordered_;
  bool has_ended_phase_ = false;
  int failed_searches_ = 0;
};

}  // namespace garrison
