#include "server/transport/turnstile.h"

#include <fmt/core.h>

#include <utility>

#include "proto/limits.h"

namespace garrison::server {

Turnstile::Pass::Pass(Turnstile& turnstile) : turnstile_(turnstile) {
  const int most = turnstile_.quota_.in_all;
  if (++turnstile_.admitted_ > most && most > 0) {
    turn_away(fmt::format("the server is full: it takes {} connections", most));
  }
}

Turnstile::Pass::~Pass() {
  if (refusal_.empty()) {
    leave();
  } else {
    --turnstile_.being_refused_;
  }
}

void Turnstile::Pass::identify(std::string client) {
  if (!client_.empty() || !refusal_.empty()) return;
  client_ = std::move(client);
  const int most = turnstile_.quota_.for_client(client_);
  if (++turnstile_.by_client_[client_] > most && most > 0) {
    turn_away(fmt::format("one address may have {} connections to this server", most));
  }
}

bool Turnstile::Pass::is_one_too_many() const {
  return !refusal_.empty() && turnstile_.being_refused_ > limits::kConnectionsBeingRefused;
}

void Turnstile::Pass::leave() {
  --turnstile_.admitted_;
  if (!client_.empty() && --turnstile_.by_client_[client_] == 0)
    turnstile_.by_client_.erase(client_);
}

void Turnstile::Pass::turn_away(std::string why) {
  leave();
  refusal_ = std::move(why);
  ++turnstile_.being_refused_;
  ++turnstile_.refused_ever_;
}

}  // namespace garrison::server
