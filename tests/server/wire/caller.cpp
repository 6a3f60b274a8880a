#include "tests/server/wire/caller.h"

#include <chrono>
#include <stdexcept>
#include <thread>

#include "tests/server/support/messages.h"

namespace garrison::server {

Caller::Caller(std::uint16_t port, const std::string& forwarded_for) : SocketClient(port) {
  upgrade("", forwarded_for);
  greeting = ask(message_from("hello { version: 1 }"));
}

void Caller::post(pb::ClientMessage message) {
  message.set_request(++requests_);
  send(message.SerializeAsString());
}

pb::ServerMessage Caller::answer() {
  pb::ServerMessage message;
  while (const auto frame = receive()) {
    if (!message.ParseFromString(*frame)) throw std::runtime_error("a frame cannot be decoded");
    if (message.has_update()) updates.push_back(message.update());
    if (message.request() == requests_ || message.has_refusal()) return message;
  }
  return {};
}

pb::ServerMessage Caller::ask(const pb::ClientMessage& message) {
  post(message);
  return answer();
}

pb::ServerMessage Caller::require(const pb::ClientMessage& message) {
  pb::ServerMessage got = ask(message);
  if (got.request() == 0 || got.has_refusal()) {
    throw std::runtime_error("refused or unanswered: " + got.refusal().text());
  }
  return got;
}

void Caller::sit(const Link& link) {
  if (link.role != pb::ROLE_SPECTATOR) require(claim_message(link));
  require(join_message(link));
  require(side_of(link.role) ? nonce_message(link.role) : message_from("ping {}"));
}

pb::MatchCreated Caller::create_and_sit() {
  pb::MatchCreated created =
      require(message_from("create_match { stock: 'crossroads' }")).match_created();
  sit(link_in(created, pb::ROLE_RED));
  return created;
}

double metric_at(std::uint16_t port, const std::string& name) {
  const std::string page = http_get(port, "/metrics");
  const std::size_t at = page.find("\n" + name + " ");
  return at == std::string::npos ? -1 : std::stod(page.substr(at + name.size() + 2));
}

void await_metric(std::uint16_t port, const std::string& name, double value) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (metric_at(port, name) != value) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error("waited in vain for " + name);
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

std::uint16_t port_in(const std::string& url) {
  return static_cast<std::uint16_t>(std::stoi(parse_url(url).value().port));
}

}  // namespace garrison::server
