#include "clients/cli/connection/inbox.h"

#include <poll.h>
#include <unistd.h>

#include <system_error>

#include "clients/cli/connection/websocket.h"

namespace garrison::cli {
namespace {

void check_call(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

}  // namespace

Inbox::Inbox() {
  check_call(pipe(bell_.data()) == 0, "pipe");
}

Inbox::~Inbox() {
  for (const int end : bell_) ::close(end);
}

void Inbox::put(std::string frame) {
  const std::scoped_lock lock(mutex_);
  ring_if_silent();
  frames_.push_back(std::move(frame));
}

void Inbox::close(std::string reason) {
  const std::scoped_lock lock(mutex_);
  ring_if_silent();
  closed_ = std::move(reason);
}

std::optional<std::string> Inbox::take() {
  const std::scoped_lock lock(mutex_);
  if (frames_.empty()) {
    if (closed_) throw Disconnected(*closed_);
    return std::nullopt;
  }
  std::string frame = std::move(frames_.front());
  frames_.pop_front();
  char ring = 0;
  if (frames_.empty() && !closed_) check_call(read(bell_[0], &ring, 1) == 1, "read");
  return frame;
}

void Inbox::ring_if_silent() {
  if (frames_.empty() && !closed_) check_call(write(bell_[1], "!", 1) == 1, "write");
}

bool wait_to_read(int first, int second, std::chrono::milliseconds patience) {
  std::array<pollfd, 2> watched{
      {{.fd = first, .events = POLLIN}, {.fd = second, .events = POLLIN}}};
  const int ready = poll(watched.data(), watched.size(), static_cast<int>(patience.count()));
  check_call(ready >= 0 || errno == EINTR, "poll");
  return ready > 0 && watched[0].revents != 0;
}

}  // namespace garrison::cli
