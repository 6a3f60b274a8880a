#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

#include "rules/game/smart_bot.h"

namespace garrison {

// Work is counted in orders played and shapes tested, and not in time, so that a seed repeats on
// any machine. This is about what one core does in a second.
inline constexpr std::int64_t kWorkInASecond = 1'000'000;

inline constexpr int kToTheEnd = std::numeric_limits<int>::max();

// Throws past far more orders than any two armies give in a turn. A forged match file may hold a
// position whose turn never ends.
void demand_turn_can_end(int orders_given);

// What one side does, in a game that is played ahead, in place of playing as `smart` would.
struct Course {
  Side side = kRed;
  Tactics tactics;
  // Its bot's seed, if that is known.
  std::optional<std::uint64_t> seed;
  // Its first order, if that is chosen already.
  const pb::Order* first = nullptr;
};

// Plays games ahead between smart bots. Keep one for many games, since its bots remember what they
// have worked out.
class LookAhead {
 public:
  explicit LookAhead(const Game& game);

  // Plays on from a whole state for so many goes, counting the one in progress. Gives red's lead in
  // points at the end, or an estimate of it if the game is cut short. Games on the same seed get
  // much the same luck, even once their orders differ.
  double red_lead(State world, std::uint64_t seed, int goes = kToTheEnd, const Course& course = {});

  // What a smart bot would order, with the work counted.
  pb::Order usual_order(const View& view, std::uint64_t seed);

  [[nodiscard]] std::int64_t work() const { return work_; }
  [[nodiscard]] TroopEstimate estimate(const Position& position, const pb::Part& part) {
    return bots_.red->estimate(position, part);
  }

 private:
  const Game& game_;
  BySide<std::unique_ptr<SmartBot>> bots_;
  std::int64_t work_ = 0;
};

}  // namespace garrison
