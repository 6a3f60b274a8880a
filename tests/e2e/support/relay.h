#pragma once

#include <functional>
#include <memory>
#include <string>

#include "garrison/v1/wire.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::e2e {

// Stands between one client at a time and a real server, on loopback, as a proxy would. A test can
// watch what passes, alter it, or cut the line.
class Relay {
 public:
  struct Conduct {
    std::function<void(const pb::ClientMessage&)> on_request;
    // Returns false to cut the line in place of passing the message on.
    std::function<bool(pb::ServerMessage&)> on_message;
    // If set, it speaks TLS with a self-signed certificate for this name, such as "IP:127.0.0.1".
    std::string certified_name;
  };

  Relay(const std::string& server_url, Conduct conduct);
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay();

  // The same link, leading through the relay.
  [[nodiscard]] std::string reroute(const std::string& link) const;
  // In PEM.
  [[nodiscard]] const std::string& certificate() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace garrison::e2e
