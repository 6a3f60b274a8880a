#pragma once

#include <array>
#include <thread>

#include "server/server.h"
#include "tests/persistence/support/sync_gate.h"
#include "tests/server/support/fixture.h"
#include "tests/server/wire/caller.h"

namespace garrison::server {

inline pb::ServerMessage next_message(SocketClient& client) {
  pb::ServerMessage message;
  std::ignore = message.ParseFromString(client.receive().value_or(""));
  return message;
}

class RealServer : public testing::Test {
 public:
  static constexpr std::array<EmbeddedFile, 1> kFiles{{{"index.html", "<p>front page"}}};

  ~RealServer() override { stop(); }

  std::uint16_t start() {
    server.emplace(config);
    thread = std::thread([this] { server->run(); });
    return server->port();
  }

  void stop() {
    if (!thread.joinable()) return;
    server->stop();
    thread.join();
    server.reset();
  }

  std::string get(const std::string& target) { return http_get(server->port(), target); }
  std::uint16_t metrics_port() { return port_in(server->metrics_url()); }
  void await_connections(int count) { await_metric(metrics_port(), "garrison_connections", count); }

  persistence::SyncGate gate;
  Scratch scratch;
  Config config{.listen = "127.0.0.1:0",
                .database = scratch / "store.db",
                .web_files = kFiles,
                .metrics = "127.0.0.1:0"};
  std::optional<Server> server;
  std::thread thread;
};

}  // namespace garrison::server
