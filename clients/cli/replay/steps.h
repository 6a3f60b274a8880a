#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "clients/cli/rulings/moments.h"

namespace garrison::cli {

// What a replay can jump to.
enum class Stop { kStep, kOrder, kGo, kTurn, kFight, kReveal };

// One line of a match's story, with the table as the server says that it then stood.
struct ReplayStep {
  Line line;
  State table;
  std::uint32_t seq = 0;
  std::int64_t time_ms = 0;
  // Blank for a notice.
  pb::Event event;
  // How many events everyone has been told so far. It is the same in every role's story.
  std::size_t public_events = 0;
  bool ends_update = false;
  // It was later undone, taken back or rewound.
  bool undone = false;
  bool starts_afresh = false;
  std::optional<pb::Points> points;
  std::optional<pb::Clocks> clocks;
};

// A match as one role was told it, a line at a time.
class ReplaySteps {
 public:
  // Throws `Failure` unless the updates begin with a view and tell something.
  explicit ReplaySteps(const std::vector<pb::Update>& updates);

  [[nodiscard]] const ReplayStep& operator[](std::size_t index) const { return steps_[index]; }
  [[nodiscard]] std::size_t size() const { return steps_.size(); }
  [[nodiscard]] const Moments& moments() const { return moments_; }

  [[nodiscard]] bool is_stop(std::size_t index, Stop stop) const;
  // The step here that stands for a step of another role's.
  [[nodiscard]] std::size_t same_moment(const ReplayStep& other) const;
  // The update from which play would go on at this step: its own or, in the middle of an order or
  // at the match's end, the one before.
  [[nodiscard]] std::uint32_t start_for(std::size_t index) const;

 private:
  void add(const pb::Update& update, State table, const State& result);

  std::vector<ReplayStep> steps_;
  Moments moments_;
};

}  // namespace garrison::cli
