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
  Request(std::weak_ptr<Session> session, pb::ClientMessage message, std::string_view address = {});
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request();

  [[nodiscard]] const pb::ClientMessage& message() const { return message_; }
  // Null once the connection has ended.
  [[nodiscard]] std::shared_ptr<Session> session() const { return session_.lock(); }
  // Another thread may ask whether this has expired, and spare itself the work.
  [[nodiscard]] std::weak_ptr<void> asker() const { return session_; }
  [[nodiscard]] const std::string& address() const { return address_; }

  void answer(const Result<pb::ServerMessage>& answer);
  // For a `ServerMessage` that is encoded already, all but its `request`.
  void answer_encoded(std::string frame);

 private:
  std::weak_ptr<Session> session_;
  pb::ClientMessage message_;
  std::string address_;
  bool answered_ = false;
};

using RequestPtr = std::shared_ptr<Request>;

pb::ServerMessage as_message(const pb::Refusal& refusal);
pb::ServerMessage done_message();
Refused not_confirmed();
// For work that was not done because nobody was left to hear of it.
Refused asker_has_gone();

}  // namespace garrison::server
