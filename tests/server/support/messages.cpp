#include "tests/server/support/messages.h"

#include <fmt/core.h>
#include <google/protobuf/text_format.h>

#include <stdexcept>

namespace garrison::server {

pb::ClientMessage message_from(const std::string& text) {
  pb::ClientMessage message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) {
    throw std::invalid_argument("not a ClientMessage: " + text);
  }
  return message;
}

std::vector<SeatId> seats_linked_in(const pb::MatchCreated& created) {
  std::vector<SeatId> seats;
  for (const pb::SeatLink& seat : created.seats())
    seats.emplace_back(role_named(seat.side()).value(), seat.mate());
  if (!created.links().umpire().empty()) seats.emplace_back(pb::ROLE_UMPIRE);
  seats.emplace_back(pb::ROLE_SPECTATOR);
  return seats;
}

Link link_in(const pb::MatchCreated& created, SeatId seat) {
  const Role role = seat.role;
  for (const pb::SeatLink& one : created.seats()) {
    if (seat.mate > 0 && one.side() == name_of(role) && one.mate() == seat.mate)
      return parse_link(one.link()).value();
  }
  const pb::Links& links = created.links();
  if (side_of(role)) return parse_link(role == pb::ROLE_RED ? links.red() : links.blue()).value();
  return parse_link(role == pb::ROLE_UMPIRE ? links.umpire() : links.spectator()).value();
}

std::string key_for(const Link& link) {
  if (link.role == pb::ROLE_SPECTATOR) return link.secret;
  return "key-" + std::string(link.secret.rbegin(), link.secret.rend());
}

pb::ClientMessage hello_message(std::uint32_t version) {
  pb::ClientMessage message;
  message.mutable_hello()->set_version(version);
  return message;
}

pb::ClientMessage claim_message(const Link& link, const std::string& name) {
  pb::ClientMessage message;
  pb::Claim& claim = *message.mutable_claim();
  claim.set_match(link.match);
  claim.set_role(link.role);
  claim.set_secret(link.secret);
  claim.set_key(key_for(link));
  claim.set_name(name);
  return message;
}

pb::ClientMessage join_message(const Link& link, std::uint32_t last_seq,
                               const std::string& last_digest) {
  pb::ClientMessage message;
  pb::Join& join = *message.mutable_join();
  join.set_match(link.match);
  join.set_role(link.role);
  join.set_key(key_for(link));
  join.set_last_seq(last_seq);
  join.set_last_digest(last_digest);
  join.set_want_steps(true);
  return message;
}

pb::ClientMessage nonce_message(Role role) {
  pb::ClientMessage message;
  message.mutable_add_nonce()->set_nonce(fmt::format("the nonce of the {} player", name_of(role)));
  return message;
}

pb::ClientMessage order_message(const std::string& id, std::uint32_t seen_seq,
                                const pb::Order& order) {
  pb::ClientMessage message;
  pb::GiveOrder& give = *message.mutable_give_order();
  give.set_id(id);
  give.set_seen_seq(seen_seq);
  *give.mutable_order() = order;
  return message;
}

pb::ClientMessage say_message(const std::string& id, const std::string& line) {
  pb::ClientMessage message;
  message.mutable_say()->set_id(id);
  message.mutable_say()->set_line(line);
  return message;
}

pb::ClientMessage history_message(const std::string& match, Role role, const std::string& key,
                                  std::uint32_t after_seq) {
  pb::ClientMessage message;
  pb::ReadHistory& read = *message.mutable_read_history();
  read.set_want_steps(true);
  read.set_match(match);
  read.set_role(role);
  read.set_key(key);
  read.set_after_seq(after_seq);
  return message;
}

pb::ClientMessage fork_message(const std::string& match, Role role, std::uint32_t seq,
                               const std::string& key) {
  pb::ClientMessage message;
  pb::Fork& fork = *message.mutable_create_match()->mutable_fork();
  fork.set_match(match);
  fork.set_role(role);
  fork.set_seq(seq);
  fork.set_key(key);
  return message;
}

pb::Order concession() {
  pb::Order order;
  order.mutable_concede();
  return order;
}

}  // namespace garrison::server
