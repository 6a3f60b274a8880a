#include "clients/cli/connection/websocket.h"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/use_future.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>

#include <thread>

#include "clients/cli/connection/inbox.h"
#include "proto/limits.h"

namespace garrison::cli {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::use_awaitable;
using Task = asio::awaitable<void>;
using TlsStream = beast::ssl_stream<beast::tcp_stream>;

constexpr std::chrono::seconds kTimeToConnect{10};
constexpr std::chrono::milliseconds kTimeToSayGoodbye{250};

std::string cause_of(const boost::system::error_code& error) {
  const bool cut = error == asio::error::eof || error == asio::ssl::error::stream_truncated;
  return cut ? "the server has gone" : error.message();
}

// "example.org:8080", for the Host header.
std::string authority_of(server::Url url) {
  url.path.clear();
  const std::string text = to_text(url);
  return text.substr(text.rfind('/') + 1);
}

// What plain and secure sockets have in common. It runs on the network's thread.
class Channel {
 public:
  virtual ~Channel() = default;
  virtual Task open(server::Url url) = 0;
  virtual Task read_into(Inbox* inbox) = 0;
  virtual Task write(std::string frame) = 0;
  virtual Task close() = 0;
};

template <typename Stream>
class ChannelOver final : public Channel {
 public:
  template <typename... Args>
  explicit ChannelOver(Args&... args) : socket_(args...) {}

  Task open(server::Url url) override {
    asio::ip::tcp::resolver resolver(socket_.get_executor());
    // With no host it gives the loopback addresses, even on a system that has no hosts file.
    const std::string host = url.host == "localhost" ? "" : url.host;
    const auto found = co_await resolver.async_resolve(host, url.port, use_awaitable);
    beast::tcp_stream& tcp = beast::get_lowest_layer(socket_);
    tcp.expires_after(kTimeToConnect);
    co_await tcp.async_connect(found, use_awaitable);
    tcp.socket().set_option(asio::ip::tcp::no_delay(true));
    if constexpr (std::is_same_v<Stream, TlsStream>) co_await secure(url.host);
    tcp.expires_never();
    co_await upgrade(std::move(url));
  }

  Task read_into(Inbox* inbox) override {
    try {
      for (beast::flat_buffer frame;; frame.clear()) {
        co_await socket_.async_read(frame, use_awaitable);
        inbox->put(beast::buffers_to_string(frame.data()));
      }
    } catch (const boost::system::system_error& error) {
      const auto& reason = socket_.reason().reason;
      inbox->close(reason.empty() ? cause_of(error.code()) : std::string(reason.c_str()));
    }
  }

  Task write(std::string frame) override {
    co_await socket_.async_write(asio::buffer(frame), use_awaitable);
  }

  Task close() override {
    if (!socket_.is_open()) co_return;
    co_await socket_.async_close(beast::websocket::close_code::normal, use_awaitable);
  }

 private:
  Task secure(std::string host) {
    SSL* tls = socket_.next_layer().native_handle();
    socket_.next_layer().set_verify_mode(asio::ssl::verify_peer);
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host.c_str()) != 1 &&
        (SSL_set1_host(tls, host.c_str()) != 1 ||
         SSL_set_tlsext_host_name(tls, host.data()) != 1)) {
      throw Disconnected("its name cannot be checked against a certificate");
    }
    boost::system::error_code error;
    co_await socket_.next_layer().async_handshake(asio::ssl::stream_base::client,
                                                  asio::redirect_error(use_awaitable, error));
    if (const auto verdict = SSL_get_verify_result(tls); verdict != X509_V_OK) {
      throw Disconnected(std::string("its certificate is not trusted: ") +
                         X509_verify_cert_error_string(verdict));
    }
    if (error) throw Disconnected("TLS failed: " + cause_of(error));
  }

  Task upgrade(server::Url url) {
    socket_.binary(true);
    socket_.set_option(
        beast::websocket::stream_base::timeout{.handshake_timeout = kTimeToConnect,
                                               .idle_timeout = limits::kSilenceBeforeDrop,
                                               .keep_alive_pings = true});
    beast::websocket::response_type response;
    boost::system::error_code error;
    const std::string authority = authority_of(url);
    const std::string target = url.path + "/ws";
    co_await socket_.async_handshake(response, authority, target,
                                     asio::redirect_error(use_awaitable, error));
    if (error == beast::websocket::error::upgrade_declined) {
      throw Disconnected("it answered with HTTP status " + std::to_string(response.result_int()));
    }
    if (error) throw Disconnected(cause_of(error));
  }

  // Without compression, which the server does not offer.
  beast::websocket::stream<Stream, false> socket_;
};

}  // namespace

struct WebSocket::Parts {
  Parts() : thread([this] { io.run(); }) {}
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() {
    io.stop();
    thread.join();
  }

  std::future<void> start(Task task) {
    return asio::co_spawn(io, std::move(task), asio::use_future);
  }

  void finish(Task task) {
    try {
      start(std::move(task)).get();
    } catch (const boost::system::system_error& error) {
      throw Disconnected(cause_of(error.code()));
    }
  }

  Inbox inbox;
  std::optional<asio::ssl::context> tls;
  asio::io_context io;
  asio::executor_work_guard<asio::io_context::executor_type> work{io.get_executor()};
  std::unique_ptr<Channel> channel;
  std::thread thread;
};

WebSocket::WebSocket(const server::Url& url) : parts_(std::make_unique<Parts>()) {
  if (url.secure) {
    asio::ssl::context& tls = parts_->tls.emplace(asio::ssl::context::tls_client);
    tls.set_default_verify_paths();
    SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
    parts_->channel = std::make_unique<ChannelOver<TlsStream>>(parts_->io, tls);
  } else {
    parts_->channel = std::make_unique<ChannelOver<beast::tcp_stream>>(parts_->io);
  }
  parts_->finish(parts_->channel->open(url));
  asio::co_spawn(parts_->io, parts_->channel->read_into(&parts_->inbox), asio::detached);
}

WebSocket::~WebSocket() {
  try {
    parts_->start(parts_->channel->close()).wait_for(kTimeToSayGoodbye);
  } catch (...) {  // NOLINT(bugprone-empty-catch): the server copes without a goodbye.
  }
}

void WebSocket::send(const std::string& frame) {
  parts_->finish(parts_->channel->write(frame));
}

std::optional<std::string> WebSocket::take() {
  return parts_->inbox.take();
}

int WebSocket::descriptor() const {
  return parts_->inbox.descriptor();
}

}  // namespace garrison::cli
