#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include <memory>
#include <string>

#include "server/transport/outbox.h"

namespace garrison::server {

// What Beast takes for the socket. Its handshake, pings and closing frame go whole into the same
// outbox as our own frames, so the two can never interleave and no write ever waits.
class OutboxStream {
 public:
  using executor_type = Executor;  // NOLINT(readability-identifier-naming): Asio's name.

  OutboxStream(Socket socket, FlushQueue& flush_queue)
      : outbox_(std::make_shared<Outbox>(std::move(socket), flush_queue)) {}

  Outbox& outbox() { return *outbox_; }
  Executor get_executor() { return next_layer().get_executor(); }
  Socket& next_layer() { return outbox_->socket(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    // One buffer takes a cheaper system call than a list does.
    next_layer().async_read_some(boost::beast::buffers_front(buffers),
                                 std::forward<Handler>(handler));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::string bytes = boost::beast::buffers_to_string(buffers);
    outbox_->add(bytes);
    const ErrorCode error = next_layer().is_open() ? ErrorCode{} : asio::error::operation_aborted;
    asio::post(get_executor(), boost::beast::bind_front_handler(std::forward<Handler>(handler),
                                                                error, bytes.size()));
  }

 private:
  std::shared_ptr<Outbox> outbox_;
};

// Beast calls this after the closing frame, which must leave before the socket is shut.
template <typename Handler>
void async_teardown(boost::beast::role_type role, OutboxStream& stream, Handler&& handler) {
  auto kept = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
  stream.outbox().when_drained([role, &stream, kept] {
    boost::beast::websocket::async_teardown(role, stream.next_layer(), std::move(*kept));
  });
}

}  // namespace garrison::server
