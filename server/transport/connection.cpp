#include "server/transport/connection.h"

#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/core.h>

#include "proto/limits.h"

namespace garrison::server {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

// Memory is taken as a frame arrives, not as its header promises.
constexpr std::size_t kReadBytes = 16 * limits::kKiB;
constexpr std::size_t kKeptReadBytes = 2 * limits::kKiB;

WebRequest essentials_of(const http::request<http::empty_body>& request) {
  return {.method = request.method_string(),
          .target = request.target(),
          .host = request[http::field::host],
          .origin = request[http::field::origin],
          .accept_encoding = request[http::field::accept_encoding],
          .if_none_match = request[http::field::if_none_match]};
}

WebResponse headers_too_large() {
  return plain_page(431, fmt::format("A request's headers may be {} KiB at most.\n",
                                     limits::kHttpHeaderBytes / limits::kKiB));
}

// RFC 6455, 5.2: a final, binary, unmasked frame. Beast would spend a system call on each frame.
std::string frame_header(std::size_t size) {
  constexpr std::size_t kTwoByteLength = 126;
  constexpr std::size_t kEightByteLength = 127;
  std::string header = "\x82";
  if (size < kTwoByteLength) return header += static_cast<char>(size);
  const bool is_long = size > UINT16_MAX;
  header += static_cast<char>(is_long ? kEightByteLength : kTwoByteLength);
  for (int shift = is_long ? 56 : 8; shift >= 0; shift -= 8) {
    header += static_cast<char>(size >> shift);
  }
  return header;
}

}  // namespace

Connection::Connection(Socket socket, Listening& listening)
    : listening_(listening),
      pass_(listening.limiter),
      websocket_(std::move(socket), listening.flush_queue),
      outbox_(websocket_.next_layer().outbox()),
      deadline_(websocket_.get_executor()),
      silence_(websocket_.get_executor()) {
  ErrorCode ignored;
  std::ignore = outbox_.socket().set_option(Tcp::no_delay(true), ignored);
  const Tcp::endpoint remote = outbox_.socket().remote_endpoint(ignored);
  remote_ = Address::parse(remote.address().to_string()).value_or(Address{});
  // A proxy's connection is counted against its client, who is not known yet.
  if (!listening_.proxies.has(remote_)) pass_.identify(remote_.client());
  if (pass_.is_one_too_many()) outbox_.drop();
  listening_.connections.insert(this);
}

Connection::~Connection() {
  conversation_.reset();
  outbox_.drop();
  listening_.connections.erase(this);
}

Coroutine Connection::serve(std::shared_ptr<Connection> self) {
  const bool upgraded = co_await self->answer_until_upgraded();
  if (upgraded) co_await self->read_frames();
  self->conversation_.reset();
}

void Connection::say_goodbye() {
  if (conversation_) {
    conversation_->cut_short(CloseCode::kGoingAway);
  } else if (!closing_) {
    outbox_.drop();
  }
}

void Connection::send(std::string_view frame) {
  if (closing_ || !websocket_.is_open()) return;
  outbox_.add(frame_header(frame.size()));
  outbox_.add(frame);
}

void Connection::when_drained(std::function<void()> task) {
  outbox_.when_drained([weak = weak_from_this(), task = std::move(task)] {
    const auto self = weak.lock();
    if (self && !self->closing_ && self->outbox_.socket().is_open()) task();
  });
}

void Connection::close(CloseCode code, std::string_view reason) {
  if (std::exchange(closing_, true)) return;
  drop_after(listening_.timeouts.goodbye);
  if (!websocket_.is_open()) return;
  const websocket::close_reason frame(static_cast<websocket::close_code>(code),
                                      reason.substr(0, websocket::reason_string::static_capacity));
  websocket_.async_close(frame, [self = shared_from_this()](const ErrorCode&) {});
}

asio::awaitable<bool, Executor> Connection::answer_until_upgraded() {
  for (bool open = true; open;) {
    drop_after(pass_.refusal().empty() ? listening_.timeouts.hello : listening_.timeouts.goodbye);
    http::request_parser<http::empty_body> parser;
    parser.header_limit(limits::kHttpHeaderBytes);
    // No body is ever read: a request that has one is answered, and is the connection's last.
    parser.body_limit(UINT64_MAX);
    const auto [error, size] =
        co_await http::async_read_header(outbox_.socket(), received_, parser, kAwait);
    if (error && error != http::error::header_limit) break;
    const HttpRequest& request = parser.get();
    const bool is_whole = !error && parser.is_done();
    if (is_whole && websocket::is_upgrade(request) &&
        listening_.website->is_websocket(essentials_of(request))) {
      co_return co_await upgrade(request);
    }
    const WebResponse page = error ? headers_too_large() : page_for(request);
    open = co_await answer(request, page, is_whole && pass_.refusal().empty());
    if (!is_whole) co_await discard_unread();
  }
  co_return false;
}

// A server that is full is not ill, and must not be restarted for it.
WebResponse Connection::page_for(const HttpRequest& request) const {
  return pass_.refusal().empty() || listening_.website->is_health_check(essentials_of(request))
             ? listening_.website->answer(essentials_of(request))
             : plain_page(503, pass_.refusal() + "\n");
}

// Returns whether another request may follow.
asio::awaitable<bool, Executor> Connection::answer(const HttpRequest& request,
                                                   const WebResponse& page, bool may_stay_open) {
  const std::string_view body = page.made_body.empty() ? page.body : page.made_body;
  http::response<http::span_body<const char>> response;
  response.version(request.version());
  response.result(page.status);
  response.keep_alive(may_stay_open && request.keep_alive());
  for (const auto& [name, value] : page.headers) response.set(name, value);
  if (response.result() != http::status::not_modified) response.content_length(body.size());
  if (request.method() != http::verb::head) response.body() = {body.data(), body.size()};

  drop_after(listening_.timeouts.silence);
  const auto [error, size] = co_await http::async_write(outbox_.socket(), response, kAwait);
  co_return !error && response.keep_alive();
}

// Closing a socket with bytes unread resets it, and the client may then never see the answer.
Coroutine Connection::discard_unread() {
  drop_after(listening_.timeouts.goodbye);
  ErrorCode error;
  std::ignore = outbox_.socket().shutdown(Socket::shutdown_send, error);
  received_.clear();
  while (!error) {
    error = std::get<ErrorCode>(
        co_await outbox_.socket().async_read_some(received_.prepare(kReadBytes), kAwait));
  }
}

asio::awaitable<bool, Executor> Connection::upgrade(const HttpRequest& request) {
  identify(request);
  websocket_.control_callback([this](websocket::frame_type, auto) { note_life(); });
  websocket_.set_option(websocket::stream_base::decorator(
      [](websocket::response_type& response) { response.set(http::field::server, "Garrison"); }));
  // Beast's own limit would close the connection without saying what the limit is.
  websocket_.read_message_max(0);
  received_.clear();
  const auto [error] = co_await websocket_.async_accept(request, kAwait);
  if (error) co_return false;

  // A browser learns nothing from a refused handshake, so it is accepted and then closed.
  if (!listening_.website->trusts_origin(essentials_of(request))) {
    close(CloseCode::kPolicy, "this page is not the server's; behind a proxy, set --public-url");
    co_return false;
  }
  conversation_ = listening_.service->converse(*this);
  if (!pass_.refusal().empty()) {
    conversation_->turn_away(pass_.refusal());
    co_return false;
  }
  after(listening_.timeouts.hello, [](Connection& self) {
    if (self.conversation_) self.conversation_->hello_is_due();
  });
  co_return true;
}

// The client is identified only at the upgrade: until then a proxy may use one connection for
// several clients.
void Connection::identify(const HttpRequest& request) {
  std::string hops;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line) {
    hops += hops.empty() ? "" : ",";
    hops += std::string_view(line->value());
  }
  pass_.identify(listening_.proxies.client_behind(remote_, hops).client());
}

Coroutine Connection::read_frames() {
  note_life();
  watch_for_silence();
  while (!closing_) {
    const auto [error, size] = co_await websocket_.async_read_some(received_, kReadBytes, kAwait);
    if (error || closing_) break;
    note_life();
    if (received_.size() > limits::kClientFrameBytes) {
      conversation_->cut_short(CloseCode::kTooBig);
    } else if (!websocket_.got_binary()) {
      conversation_->cut_short(CloseCode::kNotBinary);
    } else if (websocket_.is_message_done()) {
      take_in_frame();
    }
  }
}

void Connection::take_in_frame() {
  // What goes unanswered now is sent again to the next server.
  if (!listening_.stopping) {
    conversation_->receive({static_cast<const char*>(received_.data().data()), received_.size()});
  }
  received_.clear();
  if (received_.capacity() > kKeptReadBytes) received_.shrink_to_fit();
}

void Connection::note_life() {
  heard_at_ = Timer::clock_type::now();
  pinged_ = false;
}

// Beast's own idle timeout would set a timer afresh for every frame.
void Connection::watch_for_silence() {
  if (closing_) return;
  const Timer::time_point now = Timer::clock_type::now();
  const std::chrono::milliseconds half = listening_.timeouts.silence / 2;
  if (now < heard_at_ + half) {
    silence_.expires_at(heard_at_ + half);
  } else if (!std::exchange(pinged_, true)) {
    websocket_.async_ping({}, [self = shared_from_this()](const ErrorCode&) {});
    silence_.expires_at(now + half);
  } else {
    outbox_.drop();
    return;
  }
  silence_.async_wait([weak = weak_from_this()](const ErrorCode& cancelled) {
    if (const auto self = weak.lock(); self && !cancelled) self->watch_for_silence();
  });
}

// Replaces any deadline set before.
void Connection::after(std::chrono::milliseconds delay, void (*act)(Connection&)) {
  deadline_.expires_after(delay);
  deadline_.async_wait([weak = weak_from_this(), act](const ErrorCode& cancelled) {
    const auto self = weak.lock();
    if (self && !cancelled && self->deadline_.expiry() <= Timer::clock_type::now()) act(*self);
  });
}

void Connection::drop_after(std::chrono::milliseconds delay) {
  after(delay, [](Connection& self) { self.outbox_.drop(); });
}

}  // namespace garrison::server
