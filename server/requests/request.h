#pragma once

#include <functional>
#include <memory>
#include <string>

#include "garrison/v1/wire.pb.h"
#include "proto/protocol_version.h"
#include "rules/table/vocabulary.h"
#include "server/transport/service.h"

namespace garrison::server {

// Whoever sent a request, and is owed its answer.
class Requester {
 public:
  virtual ~Requester() = default;

  virtual Peer& peer() = 0;
  // Adds a refusal that it is being sent to the server's metrics.
  virtual void count(const pb::Refusal& refusal) = 0;
  // Called when its present request is finished with.
  virtual void take_next() = 0;
};

// A client's message while it is being dealt with. It gets exactly one answer, whatever goes wrong,
// and the connection's next message waits until it is destroyed.
class Request {
 public:
  Request(std::weak_ptr<Requester> requester, pb::ClientMessage message,
          std::string_view address = {}, std::uint32_t protocol = kProtocolVersions.newest);
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request();

  [[nodiscard]] const pb::ClientMessage& message() const { return message_; }
  // Null once the connection has ended.
  [[nodiscard]] std::shared_ptr<Requester> requester() const { return requester_.lock(); }
  // Expires when the connection ends, so that another thread can spare itself the work.
  [[nodiscard]] std::weak_ptr<void> connection() const { return requester_; }
  [[nodiscard]] const std::string& address() const { return address_; }
  // The version that its connection speaks.
  [[nodiscard]] std::uint32_t protocol() const { return protocol_; }

  void answer(const Result<pb::ServerMessage>& answer);
  // For a `ServerMessage` that is encoded already, all but its `request`.
  void answer_encoded(Result<std::string> answer);

 private:
  std::weak_ptr<Requester> requester_;
  pb::ClientMessage message_;
  std::string address_;
  std::uint32_t protocol_;
  bool answered_ = false;
};

using RequestPtr = std::shared_ptr<Request>;

// A request of the server's own, whose answer goes nowhere. `finished` is called as it is
// destroyed.
RequestPtr own_request(pb::ClientMessage message, std::function<void()> finished);

pb::ServerMessage as_message(const pb::Refusal& refusal);
pb::ServerMessage done_message();
pb::ServerMessage rematch_offered_message();
Refused not_confirmed();
// The refusal for work that was skipped because its connection had ended.
Refused connection_ended();

}  // namespace garrison::server
