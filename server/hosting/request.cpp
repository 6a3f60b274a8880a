#include "server/hosting/request.h"

#include <utility>

#include "persistence/encoding.h"
#include "rules/table/refusal.h"
#include "server/hosting/session.h"

namespace garrison::server {

Request::Request(std::weak_ptr<Session> session, pb::ClientMessage message)
    : session_(std::move(session)), message_(std::move(message)) {}

Request::~Request() {
  if (!answered_) {
    answer(refuse(pb::Refusal::CODE_UNAVAILABLE, "the server met an error; its log says what"));
  }
  if (const auto asker = session()) asker->take_next();
}

void Request::answer(const Result<pb::ServerMessage>& answer) {
  answer_encoded(answer ? answer->SerializeAsString()
                        : as_message(answer.error()).SerializeAsString());
}

void Request::answer_encoded(std::string frame) {
  if (std::exchange(answered_, true)) return;
  append_number(frame, pb::ServerMessage::kRequestFieldNumber, message_.request());
  if (const auto asker = session()) asker->peer().send(frame);
}

pb::ServerMessage as_message(const pb::Refusal& refusal) {
  pb::ServerMessage message;
  *message.mutable_refusal() = refusal;
  return message;
}

pb::ServerMessage done_message() {
  pb::ServerMessage message;
  message.mutable_done();
  return message;
}

}  // namespace garrison::server
