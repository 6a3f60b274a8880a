#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <memory>
#include <unordered_set>

#include "server/transport/connection_limiter.h"
#include "server/transport/network.h"
#include "server/transport/outbox_stream.h"

namespace garrison::server {

class Connection;

// What the connections of one listener share.
struct Listening {
  Timeouts timeouts;
  Proxies proxies;
  ConnectionLimiter limiter;
  Service* service = nullptr;
  const Website* website = nullptr;
  std::unordered_set<Connection*> connections;
  FlushQueue flush_queue;
  bool stopping = false;
};

// One socket, from its HTTP requests to the end of the WebSocket that it may become.
class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, Listening& listening);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override;

  static Coroutine serve(std::shared_ptr<Connection> self);
  // The server is stopping.
  void say_goodbye();

  void send(std::string_view frame) override;
  void when_drained(std::function<void()> task) override;
  void close(CloseCode code, std::string_view reason) override;
  [[nodiscard]] std::string_view address() const override { return pass_.client(); }

 private:
  using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

  asio::awaitable<bool, Executor> answer_until_upgraded();
  [[nodiscard]] WebResponse page_for(const HttpRequest& request) const;
  asio::awaitable<bool, Executor> answer(const HttpRequest& request, const WebResponse& page,
                                         bool may_stay_open);
  Coroutine discard_unread();
  asio::awaitable<bool, Executor> upgrade(const HttpRequest& request);
  void identify(const HttpRequest& request);
  Coroutine read_frames();
  void take_in_frame();
  void note_life();
  void watch_for_silence();
  void after(std::chrono::milliseconds delay, void (*act)(Connection&));
  void drop_after(std::chrono::milliseconds delay);

  Listening& listening_;
  ConnectionLimiter::Pass pass_;
  Address remote_;
  // Without compression, which costs about 170 KiB a connection.
  boost::beast::websocket::stream<OutboxStream, false> websocket_;
  Outbox& outbox_;
  bool closing_ = false;
  // Whether the client has been pinged since it was last heard from.
  bool pinged_ = false;
  Timer::time_point heard_at_;
  std::shared_ptr<Conversation> conversation_;
  boost::beast::flat_buffer received_;
  Timer deadline_;
  Timer silence_;
};

}  // namespace garrison::server
