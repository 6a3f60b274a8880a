#include "server/transport/connection_limiter.h"

#include <fmt/core.h>

#include <utility>

#include "proto/limits.h"

namespace garrison::server {

ConnectionLimiter::Pass::Pass(ConnectionLimiter& limiter) : limiter_(limiter) {
  const int most = limiter_.quota_.in_all;
  if (++limiter_.admitted_ > most && most > 0) {
    turn_away(fmt::format("the server is full: it takes {} connections", most));
  }
}

ConnectionLimiter::Pass::~Pass() {
  if (refusal_.empty()) {
    leave();
  } else {
    --limiter_.being_refused_;
  }
}

void ConnectionLimiter::Pass::identify(std::string client) {
  if (!client_.empty() || !refusal_.empty()) return;
  client_ = std::move(client);
  const int most = limiter_.quota_.for_client(client_);
  if (++limiter_.by_client_[client_] > most && most > 0) {
    turn_away(fmt::format("one address may have {} connections to this server", most));
  }
}

bool ConnectionLimiter::Pass::is_one_too_many() const {
  return !refusal_.empty() && limiter_.being_refused_ > limits::kConnectionsBeingRefused;
}

void ConnectionLimiter::Pass::leave() {
  --limiter_.admitted_;
  if (!client_.empty() && --limiter_.by_client_[client_] == 0) limiter_.by_client_.erase(client_);
}

void ConnectionLimiter::Pass::turn_away(std::string why) {
  leave();
  refusal_ = std::move(why);
  ++limiter_.being_refused_;
  ++limiter_.refused_ever_;
}

}  // namespace garrison::server
