#include "tests/bench/load/garrison.h"

#include <google/protobuf/io/coded_stream.h>

#include <stdexcept>

namespace garrison::bench {
namespace {

// Its kind is its first field, since the load numbers no requests.
int kind_of(std::string_view message) {
  google::protobuf::io::CodedInputStream input(
      reinterpret_cast<const std::uint8_t*>(message.data()), static_cast<int>(message.size()));
  const auto kind = static_cast<int>(input.ReadTag() >> 3U);
  if (kind == pb::ServerMessage::kRefusal) {
    throw std::runtime_error("Garrison refused: " + decoded(message).refusal().text());
  }
  return kind;
}

}  // namespace

Garrison::Garrison(const std::filesystem::path& program, const std::filesystem::path& store,
                   std::vector<StoredPlay> matches)
    : Contender({program.string(), "serve", "--listen=127.0.0.1:0", "--db=" + store.string(),
                 "--log-level=error", "--messages-per-second=1000000"}),
      matches_(std::move(matches)) {}

WebSocket Garrison::connect() {
  WebSocket socket(process().port(), "/ws");
  pb::ClientMessage hello;
  hello.mutable_hello()->set_version(1);
  ask(socket, hello);
  return socket;
}

WebSocket Garrison::take_seat(std::size_t match, std::size_t seat) {
  WebSocket socket = connect();
  ask(socket, join_message(matches_.at(match).id, kSeatRoles.at(seat)));
  return socket;
}

std::size_t Garrison::orders_in(std::size_t match) const {
  return matches_[match].orders_left.size();
}

Order Garrison::order(std::size_t match, std::size_t number) const {
  return matches_[match].orders_left[number];
}

bool Garrison::is_update(std::string_view message, const WebSocket& /*from*/) const {
  return kind_of(message) == pb::ServerMessage::kUpdate;
}

std::string_view ask(WebSocket& socket, const pb::ClientMessage& message) {
  socket.send(message.SerializeAsString());
  const std::string_view answer = socket.await();
  kind_of(answer);
  return answer;
}

pb::ServerMessage decoded(std::string_view message) {
  pb::ServerMessage parsed;
  if (!parsed.ParseFromArray(message.data(), static_cast<int>(message.size()))) {
    throw std::runtime_error("Garrison sent what cannot be decoded");
  }
  return parsed;
}

pb::ClientMessage join_message(const std::string& match, Role role) {
  pb::ClientMessage message;
  pb::Join& join = *message.mutable_join();
  join.set_match(match);
  join.set_role(role);
  join.set_key(key_for(role));
  join.set_want_snapshot(true);
  return message;
}

}  // namespace garrison::bench
