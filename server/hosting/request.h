#pragma once

#include <memory>
#include <string>

#include "garrison/v1/wire.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::server {

class Session;

// A client's message while it is being dealt with. It gets exactly one answer, whatever goes wrong,
// and the connection's next message waits until it is destroyed.
class Request {
 public:
  Request(std::weak_ptr<Session> session, pb::ClientMessage message);
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request();

  [[nodiscard]] const pb::ClientMessage& message() const { return message_; }
  // Null once the connection has ended.
  [[nodiscard]] std::shared_ptr<Session> session() const { return session_.lock(); }

  void answer(const Result<pb::ServerMessage>& answer);
  // For a `ServerMessage` that is encoded already, all but its `request`.
  void answer_encoded(std::string frame);

 private:
  std::weak_ptr<Session> session_;
  pb::ClientMessage message_;
  bool answered_ = false;
};

using RequestPtr = std::shared_ptr<Request>;

pb::ServerMessage as_message(const pb::Refusal& refusal);
pb::ServerMessage done_message();

}  // namespace garrison::server
