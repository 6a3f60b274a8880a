#include "tests/server/wire/socket_client.h"

#include <boost/asio/read.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

namespace garrison::server {

namespace asio = boost::asio;
namespace beast = boost::beast;

struct SocketClient::Stream {
  asio::io_context context;
  beast::websocket::stream<asio::ip::tcp::socket, false> websocket{context};
};

SocketClient::SocketClient(std::uint16_t port) : stream_(std::make_unique<Stream>()) {
  stream_->websocket.next_layer().connect({asio::ip::address_v4::loopback(), port});
  stream_->websocket.next_layer().set_option(asio::ip::tcp::no_delay(true));
}

SocketClient::~SocketClient() = default;

std::string SocketClient::exchange(const std::string& text) {
  write(text);
  std::string answer;
  beast::error_code ended;
  asio::read(stream_->websocket.next_layer(), asio::dynamic_buffer(answer), ended);
  return answer;
}

bool SocketClient::write(const std::string& bytes) {
  beast::error_code ended;
  asio::write(stream_->websocket.next_layer(), asio::buffer(bytes), ended);
  return !ended;
}

void SocketClient::reset() {
  stream_->websocket.next_layer().set_option(asio::socket_base::linger(true, 0));
  stream_->websocket.next_layer().close();
}

void SocketClient::upgrade(const std::string& origin, const std::string& forwarded_for) {
  stream_->websocket.set_option(
      beast::websocket::stream_base::decorator([=](beast::websocket::request_type& request) {
        if (!origin.empty()) request.set(beast::http::field::origin, origin);
        if (!forwarded_for.empty()) request.set("X-Forwarded-For", forwarded_for);
      }));
  stream_->websocket.handshake("club.test", "/ws");
}

void SocketClient::send(const std::string& frame, bool binary) {
  stream_->websocket.binary(binary);
  beast::error_code ended;
  stream_->websocket.write(asio::buffer(frame), ended);
}

std::optional<std::string> SocketClient::receive() {
  beast::flat_buffer frame;
  beast::error_code error;
  stream_->websocket.read(frame, error);
  if (error || !stream_->websocket.got_binary()) return std::nullopt;
  return beast::buffers_to_string(frame.data());
}

bool SocketClient::wait_for_pings(int count) {
  // An empty frame draws a refusal, which ends the read.
  stream_->websocket.control_callback([&](beast::websocket::frame_type kind, beast::string_view) {
    if (kind == beast::websocket::frame_type::ping && --count == 0) send("");
  });
  const bool open = receive().has_value();
  stream_->websocket.control_callback();
  return open && count == 0;
}

void SocketClient::close() {
  stream_->websocket.close(beast::websocket::close_code::normal);
}

int SocketClient::close_code() const {
  return stream_->websocket.reason().code;
}

std::string SocketClient::close_reason() const {
  return stream_->websocket.reason().reason.c_str();
}

std::string http_get(std::uint16_t port, const std::string& target) {
  return SocketClient(port).exchange("GET " + target +
                                     " HTTP/1.1\r\nHost: club\r\nConnection: close\r\n\r\n");
}

}  // namespace garrison::server
