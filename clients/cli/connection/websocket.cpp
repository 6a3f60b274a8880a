#include "clients/cli/connection/websocket.h"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/use_future.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <thread>

#include "clients/cli/connection/frame_queue.h"
#include "clients/cli/connection/https_proxy.h"
#include "proto/limits.h"
#include "server/outgoing/socket_stream.h"

namespace garrison::cli {
namespace {

namespace beast = boost::beast;
namespace asio = boost::asio;
using asio::use_awaitable;
using outgoing::cause_of;
using outgoing::Coroutine;
using outgoing::ErrorCode;
using outgoing::SocketStream;
// The stream has no compression, which the server does not offer.
using Stream = beast::websocket::stream<SocketStream, false>;

constexpr std::chrono::milliseconds kTimeToSayGoodbye{250};
constexpr std::string_view kSocketPath = "/ws";

Coroutine connect(SocketStream* stream, server::Url url) {
  SocketStream::Endpoints found = co_await stream->look_up(url.host, url.port);
  co_await stream->connect(std::move(found));
}

Coroutine open_tunnel(SocketStream* stream, HttpsProxy proxy, server::Url url) {
  namespace http = beast::http;
  const std::string the_proxy = "the proxy " + to_text(proxy.url) + ", named by HTTPS_PROXY,";
  const bool ipv6 = url.host.find(':') != std::string::npos;
  const std::string target = (ipv6 ? "[" + url.host + "]" : url.host) + ":" + url.port;
  http::request<http::empty_body> request;
  request.method(http::verb::connect);
  request.target(target);
  request.set(http::field::host, target);
  if (!proxy.authorization.empty())
    request.set(http::field::proxy_authorization, proxy.authorization);
  http::response_parser<http::empty_body> response;
  response.skip(true);
  beast::flat_buffer buffer;
  try {
    co_await connect(stream, proxy.url);
    co_await http::async_write(*stream, request, use_awaitable);
    co_await http::async_read_header(*stream, buffer, response, use_awaitable);
  } catch (const boost::system::system_error& error) {
    throw Disconnected(the_proxy + " cannot be used: " + error.code().message());
  }
  const unsigned status = response.get().result_int();
  if (http::to_status_class(status) != http::status_class::successful) {
    throw Disconnected(the_proxy + " answered with HTTP status " + std::to_string(status));
  }
}

// A redirect is not followed, since a link's secret is meant only for the server that it names.
std::string why_declined(const beast::websocket::response_type& response, const server::Url& url) {
  namespace http = beast::http;
  std::string status = "it answered with HTTP status " + std::to_string(response.result_int());
  const std::string_view location = response[http::field::location];
  if (location.empty() ||
      http::to_status_class(response.result_int()) != http::status_class::redirection) {
    return status;
  }
  std::string target = server::redirect_target(to_text(url) + std::string(kSocketPath), location);
  if (target.ends_with(kSocketPath)) target.resize(target.size() - kSocketPath.size());
  return status + ", and redirects to " + target + "; if that is the server, use that address";
}

Coroutine open(Stream* stream, server::Url url) {
  if (const std::optional<HttpsProxy> proxy = proxy_for(url, ProxySettings::from_environment())) {
    co_await open_tunnel(&stream->next_layer(), *proxy, url);
  } else {
    co_await connect(&stream->next_layer(), url);
  }
  if (url.secure) co_await stream->next_layer().start_tls(url.host);
  stream->binary(true);
  using Options = beast::websocket::stream_base;
  stream->set_option(Options::timeout{.handshake_timeout = Options::none(),
                                      .idle_timeout = limits::kSilenceBeforeDrop,
                                      .keep_alive_pings = true});
  beast::websocket::response_type response;
  ErrorCode error;
  const std::string authority = authority_of(url);
  const std::string target = url.path + std::string(kSocketPath);
  co_await stream->async_handshake(response, authority, target,
                                   asio::redirect_error(use_awaitable, error));
  if (error == beast::websocket::error::upgrade_declined) {
    throw Disconnected(why_declined(response, url));
  }
  if (error) throw Disconnected(cause_of(error));
}

Coroutine read_into(Stream* stream, FrameQueue* frames) {
  try {
    for (beast::flat_buffer frame;; frame.clear()) {
      co_await stream->async_read(frame, use_awaitable);
      frames->put(beast::buffers_to_string(frame.data()));
    }
  } catch (const boost::system::system_error& error) {
    const auto& reason = stream->reason().reason;
    frames->close(reason.empty() ? cause_of(error.code()) : std::string(reason.c_str()));
  }
}

Coroutine write(Stream* stream, std::string frame) {
  co_await stream->async_write(asio::buffer(frame), use_awaitable);
}

Coroutine say_goodbye(Stream* stream) {
  if (!stream->is_open()) co_return;
  co_await stream->async_close(beast::websocket::close_code::normal, use_awaitable);
}

void finish(std::future<void> begun) {
  try {
    begun.get();
  } catch (const boost::system::system_error& error) {
    throw Disconnected(cause_of(error.code()));
  } catch (const outgoing::TlsFailure& failure) {
    throw Disconnected(failure.what());
  }
}

}  // namespace

struct WebSocket::Impl {
  Impl() : thread([this] { io.run(); }) {}
  Impl(const Impl&) = delete;
  Impl& operator=(const Impl&) = delete;
  ~Impl() {
    io.stop();
    thread.join();
  }

  std::future<void> start(Coroutine task) {
    return asio::co_spawn(io, std::move(task), asio::use_future);
  }

  FrameQueue frames;
  asio::io_context io;
  asio::executor_work_guard<asio::io_context::executor_type> work{io.get_executor()};
  // Only coroutines on `thread` use the stream.
  Stream stream{io};
  std::thread thread;
};

WebSocket::WebSocket(const server::Url& url, std::chrono::milliseconds time_to_connect)
    : impl_(std::make_unique<Impl>()) {
  std::future<void> opening = impl_->start(open(&impl_->stream, url));
  if (opening.wait_for(time_to_connect) == std::future_status::timeout) {
    throw Disconnected("it did not answer in time");
  }
  finish(std::move(opening));
  asio::co_spawn(impl_->io, read_into(&impl_->stream, &impl_->frames), asio::detached);
}

WebSocket::~WebSocket() {
  try {
    impl_->start(say_goodbye(&impl_->stream)).wait_for(kTimeToSayGoodbye);
  } catch (...) {  // NOLINT(bugprone-empty-catch): the server copes without a goodbye.
  }
}

void WebSocket::send(const std::string& frame) {
  finish(impl_->start(write(&impl_->stream, frame)));
}

std::optional<std::string> WebSocket::take() {
  return impl_->frames.take();
}

int WebSocket::descriptor() const {
  return impl_->frames.descriptor();
}

}  // namespace garrison::cli
