#pragma once

#include <array>
#include <chrono>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace garrison::cli {

// Hands frames from the network's thread to one that waits in `poll`, beside the keyboard.
class Inbox {
 public:
  Inbox();
  Inbox(const Inbox&) = delete;
  Inbox& operator=(const Inbox&) = delete;
  ~Inbox();

  void put(std::string frame);
  void close(std::string reason);

  // Throws `Disconnected` once it is closed and empty.
  std::optional<std::string> take();
  // Readable whenever `take` would return a frame or throw.
  [[nodiscard]] int descriptor() const { return bell_[0]; }

 private:
  void ring_if_silent();

  std::mutex mutex_;
  std::deque<std::string> frames_;
  std::optional<std::string> closed_;
  // A pipe that holds one byte while there is something to take.
  std::array<int, 2> bell_{};
};

inline constexpr int kNoDescriptor = -1;
inline constexpr std::chrono::milliseconds kForever{-1};

// Waits until either descriptor is readable, the time is up or a signal comes. Returns whether the
// first is readable.
bool wait_to_read(int first, int second = kNoDescriptor,
                  std::chrono::milliseconds patience = kForever);

}  // namespace garrison::cli
