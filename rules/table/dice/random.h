#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "rules/table/dice/dice.h"

namespace garrison {

// Seeded choices for suggestions, bots and tests, the same under every compiler, which the standard
// distributions and std::shuffle are not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : seed_(seed) {}

  std::uint64_t next();
  // A number from `low` to `high`, both included.
  int between(int low, int high);
  bool chance(int percent) { return between(1, 100) <= percent; }

  template <typename List>
  decltype(auto) pick(const List& list) {
    return list[between(0, static_cast<int>(std::size(list)) - 1)];
  }

  template <typename List>
  void shuffle(List& list) {
    for (int last = static_cast<int>(std::size(list)) - 1; last > 0; --last) {
      std::swap(list[last], list[between(0, last)]);
    }
  }

 private:
  std::uint64_t seed_;
};

// Dice for simulations and tests. A hosted match rolls from its committed seed instead.
class SeededDice final : public Dice {
 public:
  explicit SeededDice(std::uint64_t seed);
  int roll(int sides, Side secret_of) override;

 private:
  Random public_;
  BySide<Random> secret_;
};

}  // namespace garrison
