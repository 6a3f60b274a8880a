#pragma once

#include <memory>
#include <utility>

#include "server/lobby/lobby.h"
#include "server/session/session.h"
#include "server/transport/service.h"

namespace garrison::server {

// Hosts every match of one store. It knows frames but no sockets, and must outlive its
// conversations and the store's callbacks.
class MatchService final : public Service {
 public:
  explicit MatchService(Environment environment) : environment_(std::move(environment)) {}

  std::shared_ptr<Conversation> converse(Peer& peer) override {
    return std::make_shared<Session>(lobby_, peer);
  }

  Environment& environment() { return environment_; }
  MatchRegistry& matches() { return matches_; }

 private:
  Environment environment_;
  MatchRegistry matches_{environment_};
  Lobby lobby_{.environment = environment_, .matches = matches_};
};

}  // namespace garrison::server
