#pragma once

#include <chrono>

#include "garrison/v1/update.pb.h"

namespace garrison::server {

// Whether one match runs its rules on the network thread or in the background. Most orders take
// less time than handing them to another thread would.
class OffloadPolicy {
 public:
  // Anything but an unchanged stock scenario always runs in the background. Size is no guide: with
  // fifty ponds and houses within one move, a unit's options take long enough to be felt.
  explicit OffloadPolicy(const v1::MatchInfo& match) : is_stock_(!match.stock_scenario().empty()) {}

  [[nodiscard]] bool in_background() const { return !is_stock_ || quick_ones_wanted_ > 0; }
  // Play can bring even a stock scenario to a costly position, and can leave it again. A slow
  // request may also have been only a stall of the machine.
  void note_request(std::chrono::milliseconds took);

 private:
  bool is_stock_;
  int quick_ones_wanted_ = 0;
};

}  // namespace garrison::server
