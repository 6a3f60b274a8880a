#include "clients/cli/system/descriptors.h"

#include <poll.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace garrison::cli {

void check_call(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

bool wait_to_read(int first, int second, std::chrono::milliseconds timeout) {
  std::array<pollfd, 2> watched{
      {{.fd = first, .events = POLLIN}, {.fd = second, .events = POLLIN}}};
  const int ready = poll(watched.data(), watched.size(), static_cast<int>(timeout.count()));
  check_call(ready >= 0 || errno == EINTR, "poll");
  return ready > 0 && watched[0].revents != 0;
}

}  // namespace garrison::cli
