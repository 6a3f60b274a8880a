#pragma once

#include <memory>
#include <string>
#include <vector>

#include "garrison/v1/advice.pb.h"
#include "garrison/v1/event.pb.h"
#include "garrison/v1/order.pb.h"
#include "rules/table/dice.h"
#include "rules/table/play.h"
#include "rules/table/random.h"
#include "rules/table/state.h"
#include "rules/table/view.h"

namespace garrison {

class Action;
class RuleSet;

// Raised whenever the same orders and dice could give different events or pieces than before.
inline constexpr int kRulesVersion = 2;

// A scenario under its rules: all that a server, a client or a bot needs of either rule set. It
// never changes, so any number of matches and threads may share one.
class Game {
 public:
  // Takes a scenario from the reader, from a match's log or from a view.
  static Result<std::shared_ptr<const Game>> load(const pb::Scenario& scenario);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const RuleSet& rules() const { return *rules_; }

  // The empty table, awaiting both deployments.
  [[nodiscard]] State opening() const;
  [[nodiscard]] View view(const Pieces& state, Role role) const { return {table_, state, role}; }

  // Judges the order on that side's view, then resolves it on the true state. A refused order
  // rolls no dice.
  [[nodiscard]] Result<Step> play(const State& state, Side side, const pb::Order& order,
                                  Dice& dice) const;

  // These take a player's view.
  [[nodiscard]] Result<> check(const View& view, const pb::Order& order) const;
  [[nodiscard]] pb::Preview preview(const View& view, const pb::Order& order) const;
  // `random` must be private to the side, or the enemy could work out its suggestions.
  [[nodiscard]] pb::Options options(const View& view, PartId part, Random& random) const;

  // What is wrong with a state that should be impossible; empty if it is sound.
  [[nodiscard]] std::vector<std::string> broken_invariants(const State& state) const;

 private:
  explicit Game(const pb::Scenario& scenario);
  [[nodiscard]] Result<std::unique_ptr<Action>> judge(const View& view,
                                                      const pb::Order& order) const;

  Table table_;
  BySide<std::string> briefings_;
  std::unique_ptr<const RuleSet> rules_;
};

}  // namespace garrison
