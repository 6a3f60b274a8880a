#pragma once

#include <cstdint>
#include <mutex>
#include <optional>

namespace garrison::server {

// The time for which the server has been able to take moves: its network thread was running, and
// the store could be written to. Each method is given a steady clock's reading, and any thread may
// call it.
class Uptime {
 public:
  struct Reading {
    std::int64_t ms = 0;
    bool stands = false;
  };

  Uptime(std::int64_t stored_ms, std::int64_t steady_ms)
      : ms_(stored_ms), saved_ms_(stored_ms), ticked_at_(steady_ms) {}

  [[nodiscard]] Reading at(std::int64_t steady_ms) const;
  // To be called by the network thread, much more often than `limits::kLongestPause`. Returns
  // whether it has been frozen since the last call.
  bool tick(std::int64_t steady_ms);

  // Saving the uptime is what shows that the store works. Returns the figure to save.
  std::int64_t begin_saving(std::int64_t steady_ms);
  void note_saved(std::int64_t steady_ms);
  // Any write has failed. Nobody knows since when it would have, so the uptime goes back to when it
  // was last saved, and stands until it is saved again.
  void note_failure();

 private:
  struct Save {
    std::int64_t ms = 0;
    std::int64_t begun_at = 0;
  };

  [[nodiscard]] bool was_frozen(std::int64_t steady_ms) const;
  [[nodiscard]] std::int64_t ms_at(std::int64_t steady_ms) const;
  void stand();

  mutable std::mutex mutex_;
  // As at the last tick.
  std::int64_t ms_;
  std::int64_t saved_ms_;
  std::int64_t ticked_at_;
  std::optional<Save> saving_;
  bool stands_ = false;
};

}  // namespace garrison::server
