#include "server/hosting/request.h"

#include <utility>

#include "persistence/encoding.h"
#include "rules/table/refusal.h"
#include "server/hosting/session.h"

namespace garrison::server {

Request::Request(std::weak_ptr<Session> session, pb::ClientMessage message,
                 std::string_view address)
    : session_(std::move(session)), message_(std::move(message)), address_(address) {}

Request::~Request() {
  if (!answered_) {
    answer(refuse(pb::Refusal::CODE_UNAVAILABLE, "the server met an error; its log says what"));
  }
  if (const auto asker = session()) asker->take_next();
}

void Request::answer(const Result<pb::ServerMessage>& answer) {
  if (!answer && !answered_) {
    if (const auto asker = session()) asker->count(answer.error());
  }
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

Refused not_confirmed() {
  return refuse(pb::Refusal::CODE_NOT_CONFIRMED,
                "not confirmed: the server could not write to its disk; send it again");
}

Refused asker_has_gone() {
  return refuse(pb::Refusal::CODE_UNAVAILABLE, "the connection has ended");
}

}  // namespace garrison::server
