#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/transport/asio.h"

namespace garrison::server {

class Outbox;

// Empties many outboxes in one task, after those that are queued already. Sends cost less in a run
// than between other work, which pushes the kernel out of the processor's caches.
class FlushQueue {
 public:
  void add(const std::shared_ptr<Outbox>& outbox);

 private:
  std::vector<std::weak_ptr<Outbox>> due_;
};

// A socket and the bytes that wait to leave by it. All that one task adds leaves in one system
// call, and a reader that falls too far behind has its socket closed.
class Outbox : public std::enable_shared_from_this<Outbox> {
 public:
  Outbox(Socket socket, FlushQueue& flush_queue);

  Socket& socket() { return socket_; }
  void add(std::string_view bytes);
  // The task runs later, once nothing is unsent or the socket is closed.
  void when_drained(std::function<void()> task);
  void drop();

 private:
  friend class FlushQueue;

  void flush_soon();
  void flush();

  Socket socket_;
  FlushQueue& flush_queue_;
  std::string unsent_;
  std::vector<std::function<void()>> after_draining_;
  bool flushing_ = false;
};

}  // namespace garrison::server
