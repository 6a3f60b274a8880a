#include "tests/bench/load/websocket.h"

#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <stdexcept>

#include "base/bytes.h"

namespace garrison::bench {
namespace {

// RFC 6455, 5.2.
constexpr unsigned kFinal = 0x80;
constexpr unsigned kMasked = 0x80;
constexpr std::size_t kTwoByteLength = 126;
constexpr std::size_t kEightByteLength = 127;

Descriptor connect_to(std::uint16_t port) {
  Descriptor made(static_cast<int>(checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0),
                                           "opening a socket (see ulimit -Hn)")));
  const auto set = [&made](int level, int option, const auto& value) {
    checked(setsockopt(made.number(), level, option, &value, sizeof value), "setsockopt");
  };
  set(IPPROTO_TCP, TCP_NODELAY, 1);
  set(SOL_SOCKET, SO_RCVTIMEO, timeval{.tv_sec = kPatience.count()});
  // Closed sockets that lingered would use up the ports that the next load needs.
  set(SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  checked(connect(made.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
          "connect");
  return made;
}

void write_all(const Descriptor& socket, std::string_view bytes) {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        checked(::send(socket.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL), "send"));
  }
}

}  // namespace

WebSocket::WebSocket(std::uint16_t port, std::string_view path, Kind sends)
    : socket_(connect_to(port)), sends_(sends) {
  write_all(socket_, fmt::format("GET {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nConnection: Upgrade\r\n"
                                 "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                                 "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                                 path, port));
  constexpr std::string_view kEndOfHeaders = "\r\n\r\n";
  while (received_.find(kEndOfHeaders) == std::string::npos) read();
  if (!received_.starts_with("HTTP/1.1 101")) throw std::runtime_error("no upgrade: " + received_);
  taken_ = received_.find(kEndOfHeaders) + kEndOfHeaders.size();
}

void WebSocket::read() {
  received_.erase(0, std::exchange(taken_, 0));
  socket_.read_into(received_);
}

std::optional<std::string_view> WebSocket::take() {
  while (true) {
    const std::string_view rest = std::string_view(received_).substr(taken_);
    if (rest.size() < 2) return std::nullopt;
    std::size_t size = static_cast<unsigned char>(rest[1]);
    const std::size_t header = size == kEightByteLength ? 10 : size == kTwoByteLength ? 4 : 2;
    if (header > 2) size = big_endian(rest.substr(2, header - 2));
    if (rest.size() < header + size) return std::nullopt;
    taken_ += header + size;

    const std::string_view payload = rest.substr(header, size);
    const auto kind = static_cast<Kind>(static_cast<unsigned char>(rest[0]) ^ kFinal);
    if (kind == Kind::kText || kind == Kind::kBinary) return payload;
    if (kind != Kind::kPing) {
      throw std::runtime_error(fmt::format("a server closed a connection: {}", payload));
    }
    send(Kind::kPong, payload);
  }
}

std::string_view WebSocket::await() {
  for (;; read()) {
    if (const auto message = take()) return *message;
  }
}

void WebSocket::send(Kind kind, std::string_view payload) const {
  if (payload.size() > UINT16_MAX) throw std::length_error("a message is too long for the load");
  // Not zeros, for which some servers skip the unmasking.
  constexpr std::string_view kMask = "mask";
  std::string frame(1, static_cast<char>(kFinal | static_cast<unsigned>(kind)));
  frame += static_cast<char>(kMasked | std::min(payload.size(), kTwoByteLength));
  if (payload.size() >= kTwoByteLength) append_big_endian(frame, payload.size(), 2);
  frame += kMask;
  for (std::size_t index = 0; index < payload.size(); ++index) {
    frame += static_cast<char>(payload[index] ^ kMask[index % kMask.size()]);
  }
  write_all(socket_, frame);
}

std::string post_json(std::uint16_t port, std::string_view path, std::string_view body) {
  const Descriptor socket = connect_to(port);
  write_all(socket, fmt::format("POST {} HTTP/1.0\r\nHost: 127.0.0.1:{}\r\n"
                                "Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                                path, port, body.size(), body));
  std::string response;
  while (!response.ends_with('}')) socket.read_into(response);
  return response;
}

}  // namespace garrison::bench
