#include "server/uptime/uptime.h"

#include <chrono>
#include <utility>

#include "proto/limits.h"

namespace garrison::server {

Uptime::Reading Uptime::at(std::int64_t steady_ms) const {
  const std::scoped_lock lock(mutex_);
  return {.ms = ms_at(steady_ms), .stands = stands_};
}

bool Uptime::tick(std::int64_t steady_ms) {
  const std::scoped_lock lock(mutex_);
  const bool frozen = was_frozen(steady_ms);
  ms_ = ms_at(steady_ms);
  ticked_at_ = steady_ms;
  if (saving_ && std::chrono::milliseconds(steady_ms - saving_->begun_at) > limits::kLongestWrite) {
    stand();
  }
  return frozen;
}

std::int64_t Uptime::begin_saving(std::int64_t steady_ms) {
  const std::scoped_lock lock(mutex_);
  saving_ = {.ms = ms_at(steady_ms), .begun_at = steady_ms};
  return saving_->ms;
}

void Uptime::note_saved(std::int64_t steady_ms) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(stands_, false)) {
    ticked_at_ = steady_ms;
  } else if (saving_) {
    saved_ms_ = saving_->ms;
  }
  saving_.reset();
}

void Uptime::note_failure() {
  const std::scoped_lock lock(mutex_);
  stand();
}

bool Uptime::was_frozen(std::int64_t steady_ms) const {
  return std::chrono::milliseconds(steady_ms - ticked_at_) > limits::kLongestPause;
}

// On waking, a waiting claim on time may be judged before the next tick, so a freeze is left out
// here.
std::int64_t Uptime::ms_at(std::int64_t steady_ms) const {
  return stands_ || was_frozen(steady_ms) ? ms_ : ms_ + (steady_ms - ticked_at_);
}

void Uptime::stand() {
  stands_ = true;
  ms_ = saved_ms_;
}

}  // namespace garrison::server
