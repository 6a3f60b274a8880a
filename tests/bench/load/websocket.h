#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tests/bench/load/system.h"

namespace garrison::bench {

// Just enough of a client for servers that we started on loopback. The load must cost less than the
// relay does, or it would set the pace, so it cannot itself be Beast.
class WebSocket {
 public:
  enum class Kind : std::uint8_t { kText = 1, kBinary = 2, kClose = 8, kPing = 9, kPong = 10 };

  WebSocket(std::uint16_t port, std::string_view path, Kind sends = Kind::kBinary);

  [[nodiscard]] int descriptor() const { return socket_.number(); }
  void send(std::string_view message) const { send(sends_, message); }
  // Waits for more bytes.
  void read();
  // The next message among the bytes read, valid until the next `read`. Pings are answered.
  std::optional<std::string_view> take();
  std::string_view await();

 private:
  void send(Kind kind, std::string_view payload) const;

  Descriptor socket_;
  Kind sends_;
  std::string received_;
  std::size_t taken_ = 0;
};

// Returns the whole response, which must be a JSON object.
std::string post_json(std::uint16_t port, std::string_view path, std::string_view body);

}  // namespace garrison::bench
