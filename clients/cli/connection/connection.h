#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "clients/cli/connection/websocket.h"
#include "clients/cli/system/failure.h"
#include "garrison/v1/wire.pb.h"

namespace garrison::cli {

// One socket to a server, with the hello said. Each function throws `Disconnected` if the socket is
// lost.
class Connection {
 public:
  using MessageHandler = std::function<void(const pb::ServerMessage&)>;

  explicit Connection(const server::Url& url);

  // Waits for the answer, which may be a refusal. What comes unasked meanwhile goes to `handle`.
  pb::ServerMessage ask(pb::ClientMessage request, const MessageHandler& handle = {});
  // Asks, and throws any refusal as `fail` does.
  pb::ServerMessage require(pb::ClientMessage request);

  // The version that was agreed.
  [[nodiscard]] std::uint32_t protocol() const { return protocol_; }
  // Throws if the server is of the first release, which would ignore what `what` asks for.
  void require_club_server(std::string_view what) const;
  // Waits for the next message.
  pb::ServerMessage receive();
  // The next message, if one has come.
  std::optional<pb::ServerMessage> take();
  // A descriptor that is readable whenever there is something to take.
  [[nodiscard]] int descriptor() const { return socket_.descriptor(); }

 private:
  WebSocket socket_;
  std::uint32_t protocol_ = 0;
  std::uint32_t last_request_ = 0;
  std::chrono::steady_clock::time_point next_request_at_;
};

// Connects for the first time, so that a failure names the server and what to try.
std::unique_ptr<Connection> connect_to(const server::Url& url);
// The same for an address as it was typed, or as a link has it.
std::unique_ptr<Connection> connect_to(const std::string& address);

}  // namespace garrison::cli
