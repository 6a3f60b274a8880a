#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace garrison::server {

struct Rate {
  std::int64_t count = 0;
  std::chrono::milliseconds period{};
};

// Tracks how much of a rate has been used. A whole period's worth may come at once, and what is
// used grows back steadily.
class RateLimiter {
 public:
  [[nodiscard]] bool has_one(Rate rate, std::int64_t now_ms) const {
    return debt_at(rate, now_ms) <= (rate.count - 1) * rate.period.count();
  }
  [[nodiscard]] bool is_unused(Rate rate, std::int64_t now_ms) const {
    return debt_at(rate, now_ms) == 0;
  }
  void use_one(Rate rate, std::int64_t now_ms) {
    debt_ = debt_at(rate, now_ms) + rate.period.count();
    at_ms_ = now_ms;
  }

 private:
  [[nodiscard]] std::int64_t debt_at(Rate rate, std::int64_t now_ms) const {
    const std::int64_t elapsed_ms = std::min<std::int64_t>(now_ms - at_ms_, rate.period.count());
    return std::max<std::int64_t>(debt_ - (elapsed_ms * rate.count), 0);
  }

  // Each use adds the period's milliseconds, and each millisecond takes off the count.
  std::int64_t debt_ = 0;
  std::int64_t at_ms_ = 0;
};

}  // namespace garrison::server
