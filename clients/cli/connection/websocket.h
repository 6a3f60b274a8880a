#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "clients/cli/system/failure.h"
#include "server/links/link.h"

namespace garrison::cli {

// The server could not be reached, or has gone. Trying again may help.
class Disconnected : public Failure {
 public:
  using Failure::Failure;
};

// A client's WebSocket. It reads on a thread of its own, so the server's pings are answered however
// long a person or a bot thinks. Each function throws `Disconnected`.
class WebSocket {
 public:
  // Over TLS the certificate must be trusted by the system and name the host. HTTPS_PROXY is
  // honoured. The time runs from looking up the name to the end of the last handshake.
  explicit WebSocket(const server::Url& url,
                     std::chrono::milliseconds time_to_connect = std::chrono::seconds{20});
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;
  ~WebSocket();

  void send(const std::string& frame);
  // The next frame, if one has come. It throws only when all that came have been taken.
  std::optional<std::string> take();
  // A descriptor that is readable whenever `take` would return a frame or throw.
  [[nodiscard]] int descriptor() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace garrison::cli
