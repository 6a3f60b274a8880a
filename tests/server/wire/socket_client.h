#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace garrison::server {

// A blocking client of a server on loopback, on Beast's own framing.
class SocketClient {
 public:
  explicit SocketClient(std::uint16_t port);
  SocketClient(const SocketClient&) = delete;
  SocketClient& operator=(const SocketClient&) = delete;
  ~SocketClient();

  // Sends the text as it is, and returns all that comes until the server closes the socket.
  std::string exchange(const std::string& text);

  // Sends the bytes as they are. False if the connection has ended.
  bool write(const std::string& bytes);
  // Ends the connection with a reset, as a lost one ends.
  void reset();

  void upgrade(const std::string& origin = "", const std::string& forwarded_for = "");
  // Does nothing once the connection has ended.
  void send(const std::string& frame, bool binary = true);
  // Empty once the connection has ended.
  std::optional<std::string> receive();
  // Reads, and so answers pings, until that many have come. False if the connection ends first.
  bool wait_for_pings(int count);
  void close();
  // From the server's closing frame; 0 if there was none.
  [[nodiscard]] int close_code() const;
  [[nodiscard]] std::string close_reason() const;

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

// The whole answer, with its status line and headers.
std::string http_get(std::uint16_t port, const std::string& target);

}  // namespace garrison::server
