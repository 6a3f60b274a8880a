#include "clients/cli/connection/frame_queue.h"

#include <unistd.h>

#include "clients/cli/connection/websocket.h"
#include "clients/cli/system/descriptors.h"

namespace garrison::cli {

FrameQueue::FrameQueue() {
  check_call(pipe(wake_pipe_.data()) == 0, "pipe");
}

FrameQueue::~FrameQueue() {
  for (const int end : wake_pipe_) ::close(end);
}

void FrameQueue::put(std::string frame) {
  const std::scoped_lock lock(mutex_);
  wake_if_empty();
  frames_.push_back(std::move(frame));
}

void FrameQueue::close(std::string reason) {
  const std::scoped_lock lock(mutex_);
  wake_if_empty();
  closed_ = std::move(reason);
}

std::optional<std::string> FrameQueue::take() {
  const std::scoped_lock lock(mutex_);
  if (frames_.empty()) {
    if (closed_) throw Disconnected(*closed_);
    return std::nullopt;
  }
  std::string frame = std::move(frames_.front());
  frames_.pop_front();
  char byte = 0;
  if (frames_.empty() && !closed_) check_call(read(wake_pipe_[0], &byte, 1) == 1, "read");
  return frame;
}

void FrameQueue::wake_if_empty() {
  if (frames_.empty() && !closed_) check_call(write(wake_pipe_[1], "!", 1) == 1, "write");
}

}  // namespace garrison::cli
