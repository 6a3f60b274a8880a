#include "rules/table/dice/odds.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace garrison {

bool EveryThrow::next() {
  rolled_ = 0;
  if (!std::exchange(started_, true)) return true;
  while (!dice_.empty() && dice_.back().face == dice_.back().sides) dice_.pop_back();
  if (dice_.empty()) return false;
  ++dice_.back().face;
  return true;
}

int EveryThrow::roll(int sides, Side /*secret_of*/) {
  if (rolled_ == dice_.size()) dice_.push_back({1, sides});
  return dice_[rolled_++].face;
}

double EveryThrow::probability() const {
  double throws = 1;
  for (const Die& die : dice_) throws *= die.sides;
  return 1 / throws;
}

double settled_chance(double sum, bool may_fail) {
  // This differs from 1 by more than any rounding error, and still does at twelve figures.
  constexpr double kNearlyCertain = 1 - 1e-11;
  if (sum <= kNearlyCertain) return std::max(0.0, sum);
  return may_fail ? kNearlyCertain : 1;
}

void add_chance(pb::Odds& odds, std::string outcome, double probability) {
  auto& added = *odds.add_chances();
  added.set_outcome(std::move(outcome));
  added.set_probability(probability);
  const auto is_possible = [](const pb::Odds::Chance& chance) { return chance.probability() > 0; };
  const bool may_fail = std::ranges::count_if(odds.chances(), is_possible) > 1;
  for (pb::Odds::Chance& chance : *odds.mutable_chances()) {
    chance.set_probability(settled_chance(chance.probability(), may_fail));
  }
}

void add_modifier(pb::Score& score, std::string_view reason, int value) {
  if (value == 0) return;
  auto& modifier = *score.add_modifiers();
  modifier.set_reason(std::string(reason));
  modifier.set_value(value);
  score.set_total(score.total() + value);
}

std::string to_text(const pb::Score& score) {
  std::string text;
  for (const pb::Modifier& modifier : score.modifiers()) {
    text += fmt::format("{}{} {:+}", text.empty() ? "" : ", ", modifier.reason(), modifier.value());
  }
  return text;
}

}  // namespace garrison
