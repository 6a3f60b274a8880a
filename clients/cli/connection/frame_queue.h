#pragma once

#include <array>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace garrison::cli {

// Hands frames from the network's thread to one that waits in `poll`, beside the keyboard.
class FrameQueue {
 public:
  FrameQueue();
  FrameQueue(const FrameQueue&) = delete;
  FrameQueue& operator=(const FrameQueue&) = delete;
  ~FrameQueue();

  void put(std::string frame);
  void close(std::string reason);

  // The next frame, if any. Throws `Disconnected` once the queue is closed and empty.
  std::optional<std::string> take();
  // A descriptor that is readable whenever `take` would return a frame or throw.
  [[nodiscard]] int descriptor() const { return wake_pipe_[0]; }

 private:
  void wake_if_empty();

  std::mutex mutex_;
  std::deque<std::string> frames_;
  std::optional<std::string> closed_;
  // A pipe that holds one byte while there is something to take.
  std::array<int, 2> wake_pipe_{};
};

}  // namespace garrison::cli
