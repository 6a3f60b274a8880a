#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "clients/cli/match/advice_source.h"
#include "clients/cli/registry/terminal_entries.h"
#include "clients/cli/text/line.h"
#include "rules/registry/bots.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"

namespace garrison::cli {

// A match without a server, which advises whichever side is awaited.
class LocalMatch final : public AdviceSource {
 public:
  explicit LocalMatch(std::string_view file, std::uint64_t seed = 1)
      : game_(load(file)), state_(game_->opening()), dice_(seed), bot_(make_bot("random", seed)) {
    use_utf8();
  }

  [[nodiscard]] bool is_over() const { return state_.is_over(); }
  [[nodiscard]] View view_of(Role role) const { return game_->view(state_, role); }
  [[nodiscard]] View view() const { return view_of(role_of(state_.status().awaited(0))); }

  [[nodiscard]] const TerminalEntry& rule_set() const {
    return terminal_entry_for(game_->layout());
  }
  [[nodiscard]] const Presentation& presentation() const { return rule_set().presentation; }

  pb::Order bots_order() { return bot_->choose(*game_, view()); }
  void play(const pb::Order& order) {
    Result<Step> step = game_->play(state_, view().side(), order, dice_);
    if (!step) throw std::runtime_error(step.error().text());
    state_ = std::move(step->state);
  }

  pb::Options options(PartId part, std::uint32_t draw) override {
    Random random(draw);
    return game_->options(view(), part, random);
  }
  pb::Preview preview(const pb::Order& order) override { return game_->preview(view(), order); }

 private:
  static std::shared_ptr<const Game> load(std::string_view file) {
    const auto scenario = read_scenario(file);
    if (!scenario) throw std::runtime_error(to_text(scenario.error()));
    return load_game(*scenario).value();
  }

  std::shared_ptr<const Game> game_;
  State state_;
  SeededDice dice_;
  std::unique_ptr<Bot> bot_;
};

inline std::string name_for_test(const testing::TestParamInfo<StockScenario>& stock) {
  std::string name(stock.param.name);
  std::ranges::replace(name, '-', '_');
  return name;
}

inline std::string plain(const Text& text) {
  std::string all;
  for (const Line& line : text) all += line.render(false) + '\n';
  return all;
}

}  // namespace garrison::cli

namespace garrison {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
inline void PrintTo(const StockScenario& stock, std::ostream* stream) {
  *stream << stock.name;
}

}  // namespace garrison
