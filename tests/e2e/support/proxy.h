#pragma once

#include <functional>
#include <memory>
#include <string>

#include "garrison/v1/wire.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::e2e {

// Stands between one client at a time and a real server, on loopback. A test can
// watch what passes, alter it, or cut the line.
class Proxy {
 public:
  struct Options {
    std::function<void(const pb::ClientMessage&)> on_request;
    // Returns false to cut the line in place of passing the message on.
    std::function<bool(pb::ServerMessage&)> on_message;
    // If set, the proxy speaks TLS with a self-signed certificate for this name, such as
    // "IP:127.0.0.1".
    std::string certified_name;
  };

  Proxy(const std::string& server_url, Options options);
  Proxy(const Proxy&) = delete;
  Proxy& operator=(const Proxy&) = delete;
  ~Proxy();

  // The same link, leading through the proxy.
  [[nodiscard]] std::string reroute(const std::string& link) const;
  // The proxy's certificate, in PEM.
  [[nodiscard]] const std::string& certificate() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace garrison::e2e
