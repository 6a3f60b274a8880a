#include "server/requests/request.h"

#include <utility>

#include "base/bytes.h"
#include "base/result.h"

namespace garrison::server {

Request::Request(std::weak_ptr<Requester> requester, pb::ClientMessage message,
                 std::string_view address, std::uint32_t protocol)
    : requester_(std::move(requester)),
      message_(std::move(message)),
      address_(address),
      protocol_(protocol) {}

Request::~Request() {
  if (!answered_) {
    answer(refuse(pb::Refusal::CODE_UNAVAILABLE, "the server met an error; its log says what"));
  }
  if (const auto sender = requester()) sender->take_next();
}

void Request::answer(const Result<pb::ServerMessage>& answer) {
  answer_encoded(
      answer.map([](const pb::ServerMessage& told) { return told.SerializeAsString(); }));
}

void Request::answer_encoded(Result<std::string> answer) {
  if (std::exchange(answered_, true)) return;
  const auto sender = requester();
  if (!sender) return;
  if (!answer) sender->count(answer.error());
  std::string frame = answer ? *std::move(answer) : as_message(answer.error()).SerializeAsString();
  append_number(frame, pb::ServerMessage::kRequestFieldNumber, message_.request());
  sender->peer().send(frame);
}

RequestPtr own_request(pb::ClientMessage message, std::function<void()> finished) {
  auto request = std::make_unique<Request>(std::weak_ptr<Requester>(), std::move(message));
  return {request.release(), [finished = std::move(finished)](Request* answered) {
            const std::unique_ptr<Request> owned(answered);
            finished();
          }};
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

pb::ServerMessage rematch_offered_message() {
  pb::ServerMessage message;
  message.mutable_rematch_offered();
  return message;
}

Refused not_confirmed() {
  return refuse(pb::Refusal::CODE_NOT_CONFIRMED,
                "not confirmed: the server could not write to its disk; send it again");
}

Refused connection_ended() {
  return refuse(pb::Refusal::CODE_UNAVAILABLE, "the connection has ended");
}

}  // namespace garrison::server
