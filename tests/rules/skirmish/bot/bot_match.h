#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rules/registry/bots.h"
#include "rules/simulation/balance_counter.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "tests/rules/support/fixture.h"

namespace garrison::skirmish {

// Two smart bots play on from a drawn scene, and all that the umpire hears is kept.
class BotMatch {
 public:
  explicit BotMatch(const Scene& scene) : BotMatch(scene.start()) {}
  explicit BotMatch(Fixture scene)
      : scene_(std::move(scene)), state_(scene_.state()), counter_(game()) {}

  // Until so many turns, of either side, have been played.
  BotMatch& play(int turns) {
    for (Side mover = state_.status().side(); turns > 0 && !state_.is_over();) {
      const Side side = state_.status().awaited(0);
      const View view = game().view(state_, role_of(side));
      Step step = game().play(state_, side, bot_->choose(game(), view), dice_).value();
      counter_.watch(step);
      events_.insert(events_.end(), step.events.begin(), step.events.end());
      state_ = std::move(step.state);
      if (std::exchange(mover, state_.status().side()) != state_.status().side()) --turns;
    }
    return *this;
  }
  BotMatch& play_out() { return play(2 * static_cast<int>(game().layout().scenario().turns())); }

  [[nodiscard]] const Game& game() const { return scene_.game(); }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] std::vector<std::string> told() const {
    std::vector<std::string> sentences;
    sentences.reserve(events_.size());
    for (const pb::Event& event : events_) sentences.push_back(event.text());
    return sentences;
  }
  [[nodiscard]] std::vector<pb::Event> events(pb::Event::KindCase kind) const {
    std::vector<pb::Event> found = events_;
    std::erase_if(found, [kind](const pb::Event& event) { return event.kind_case() != kind; });
    return found;
  }
  [[nodiscard]] int inside(std::string_view section, Side side) const {
    const HouseRules unused;
    return SkirmishPosition(game().view(state_, pb::ROLE_UMPIRE), unused)
        .models_in(scene_.section(section), side);
  }
  // "guarded: 1 of 2"
  [[nodiscard]] std::vector<std::string> assaults() {
    std::vector<std::string> rows;
    const pb::Balance balance = counter_.finish(state_);
    for (const auto& row : balance.assaults()) {
      rows.push_back(row.kind() + ": " + std::to_string(row.succeeded()) + " of " +
                     std::to_string(row.made()));
    }
    return rows;
  }

 private:
  Fixture scene_;
  State state_;
  SeededDice dice_{1};
  BalanceCounter counter_;
  std::unique_ptr<Bot> bot_ = make_bot("smart", 1);
  std::vector<pb::Event> events_;
};

}  // namespace garrison::skirmish
