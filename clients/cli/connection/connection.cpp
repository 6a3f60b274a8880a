#include "clients/cli/connection/connection.h"

#include <fmt/core.h>

#include <thread>

#include "clients/cli/system/descriptors.h"
#include "proto/limits.h"
#include "proto/protocol_version.h"
#include "server/links/public_url.h"

namespace garrison::cli {
namespace {

// Without a pause, a bot or a script could pass the server's limit on messages.
constexpr auto kTimeBetweenRequests =
    std::chrono::microseconds(1'250'000) / limits::kMessagesPerSecond;

}  // namespace

Connection::Connection(const server::Url& url) : socket_(url) {
  pb::ClientMessage hello;
  hello.mutable_hello()->set_version(kProtocolVersions.newest);
  const pb::ServerMessage answer = ask(hello);
  if (answer.refusal().code() == pb::Refusal::CODE_VERSION) fail(answer.refusal());
  if (answer.has_refusal()) throw Disconnected(answer.refusal().text());
  protocol_ = answer.welcome().version();
}

void Connection::require_club_server(std::string_view what) const {
  if (protocol_ < kProtocolOfClubs)
    throw Failure(fmt::format("that server is too old for {}", what));
}

pb::ServerMessage Connection::ask(pb::ClientMessage request, const MessageHandler& handle) {
  if (request.ByteSizeLong() > limits::kClientFrameBytes) {
    throw BadInput(fmt::format("that is too much to send: the limit is {} KiB",
                               limits::kClientFrameBytes / limits::kKiB));
  }
  std::this_thread::sleep_until(next_request_at_);
  next_request_at_ = std::chrono::steady_clock::now() + kTimeBetweenRequests;
  request.set_request(++last_request_);
  socket_.send(request.SerializeAsString());
  while (true) {
    pb::ServerMessage message = receive();
    // A refusal has no number if the server could not read the request; only one is ever open.
    if (message.request() == last_request_ || message.has_refusal()) return message;
    if (handle) handle(message);
  }
}

pb::ServerMessage Connection::require(pb::ClientMessage request) {
  pb::ServerMessage answer = ask(std::move(request));
  if (answer.has_refusal()) fail(answer.refusal());
  return answer;
}

pb::ServerMessage Connection::receive() {
  while (true) {
    if (std::optional<pb::ServerMessage> message = take()) return *std::move(message);
    wait_to_read(descriptor());
  }
}

std::optional<pb::ServerMessage> Connection::take() {
  const std::optional<std::string> frame = socket_.take();
  if (!frame) return std::nullopt;
  pb::ServerMessage message;
  if (!message.ParseFromString(*frame)) throw Failure("the server does not speak our protocol");
  return message;
}

std::unique_ptr<Connection> connect_to(const server::Url& url) {
  try {
    return std::make_unique<Connection>(url);
  } catch (const Disconnected& error) {
    throw Failure(
        fmt::format("cannot reach {}: {}{}", to_text(url), error.what(),
                    server::is_loopback(url.host) && !url.secure
                        ? "\nThat address means this machine. Is `garrison serve` running on it?"
                        : ""));
  }
}

std::unique_ptr<Connection> connect_to(const std::string& address) {
  return connect_to(or_fail(server::parse_url(address)));
}

}  // namespace garrison::cli
