#pragma once

#include <string>
#include <vector>

#include "garrison/v1/wire.pb.h"
#include "server/links/link.h"
#include "tests/server/wire/socket_client.h"

namespace garrison::server {

// A connection that has said hello.
class Caller : public SocketClient {
 public:
  explicit Caller(std::uint16_t port, const std::string& forwarded_for = "");

  void post(pb::ClientMessage message);
  // To the latest request, or a refusal of the connection. Blank if it ends first.
  pb::ServerMessage answer();
  pb::ServerMessage ask(const pb::ClientMessage& message);
  // Throws if it is refused or not answered.
  pb::ServerMessage require(const pb::ClientMessage& message);

  // Claims the seat if it is one, joins it, and gives a player's nonce.
  void sit(const Link& link);
  // As red, in a stock scenario.
  pb::MatchCreated create_and_sit();

  pb::ServerMessage greeting;
  // Those that came while it waited for an answer.
  std::vector<pb::Update> updates;

 private:
  std::uint32_t requests_ = 0;
};

// A sample from the page at /metrics; -1 if there is none of that name.
double metric_at(std::uint16_t port, const std::string& name);
// Throws if it never comes to that.
void await_metric(std::uint16_t port, const std::string& name, double value);
std::uint16_t port_in(const std::string& url);

}  // namespace garrison::server
