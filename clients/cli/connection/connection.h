#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "clients/cli/connection/websocket.h"
#include "garrison/v1/wire.pb.h"

namespace garrison::cli {

// One socket to a server, with the hello said. Each function throws `Disconnected` if it is lost.
class Connection {
 public:
  using Hearer = std::function<void(const pb::ServerMessage&)>;

  explicit Connection(const server::Url& url);

  // Waits for the answer, which may be a refusal. What comes unasked meanwhile goes to `hear`.
  pb::ServerMessage ask(pb::ClientMessage request, const Hearer& hear = {});
  // Throws a refusal, as `fail` does.
  pb::ServerMessage require(pb::ClientMessage request);

  // Waits for the next message.
  pb::ServerMessage receive();
  // The next message, if one has come.
  std::optional<pb::ServerMessage> take();
  // Readable whenever there is something to take.
  [[nodiscard]] int descriptor() const { return socket_.descriptor(); }

 private:
  WebSocket socket_;
  std::uint32_t last_request_ = 0;
  std::chrono::steady_clock::time_point next_turn_to_ask_;
};

// Connects for the first time, so that a failure names the server and what to try.
std::unique_ptr<Connection> connect_to(const server::Url& url);

// Throws `BadInput` or `Failure`, according to who is at fault.
[[noreturn]] void fail(const pb::Refusal& refusal);

template <typename T>
T or_fail(Result<T> result) {
  if (!result) fail(result.error());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

}  // namespace garrison::cli
