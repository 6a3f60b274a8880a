#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

// All that the sockets and the matches know of each other. Everything here runs on one thread.
namespace garrison::server {

// The WebSocket close codes that the server uses.
enum class CloseCode : std::uint16_t {
  kGoingAway = 1001,
  kNotBinary = 1003,
  kPolicy = 1008,
  kTooBig = 1009,
  kServerError = 1011,
  kTryLater = 1013,
};

// The client's end of a connection. No method calls back before it returns.
class Peer {
 public:
  virtual ~Peer() = default;

  // Frames sent by one task leave together. A peer with too much unsent is dropped.
  virtual void send(std::string_view frame) = 0;
  // Runs the task once nothing is unsent, or never if the connection ends first.
  virtual void when_drained(std::function<void()> task) = 0;
  // Closes the connection after what has been sent. Later frames are discarded.
  virtual void close(CloseCode code, std::string_view reason) = 0;
  // As `Address::client` names it; empty for a peer that is on no network.
  [[nodiscard]] virtual std::string_view address() const { return {}; }
};

// The server's end. It is destroyed when the connection ends, before its peer.
class Conversation {
 public:
  virtual ~Conversation() = default;

  virtual void receive(std::string_view frame) = 0;
  // The client has sent a text frame or one that is too big, or the server is stopping. The
  // conversation says why and closes the peer.
  virtual void cut_short(CloseCode cause) = 0;
  // The connection is past a limit. The conversation says so and closes the peer.
  virtual void turn_away(std::string_view why) = 0;
  // Called once, `limits::kTimeToHello` after the conversation began.
  virtual void hello_is_due() = 0;
};

class Service {
 public:
  virtual ~Service() = default;

  virtual std::shared_ptr<Conversation> converse(Peer& peer) = 0;
};

}  // namespace garrison::server
