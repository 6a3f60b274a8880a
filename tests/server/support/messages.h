#pragma once

#include <string>

#include "garrison/v1/wire.pb.h"
#include "server/links/link.h"

// Client messages, made in a line.
namespace garrison::server {

// From protobuf's text form: `say { id: "12345678" line: "hello" }`.
pb::ClientMessage message_from(const std::string& text);

Link link_in(const pb::MatchCreated& created, SeatId seat);
// Every seat that has a link, and the spectators', in order.
std::vector<SeatId> seats_linked_in(const pb::MatchCreated& created);
// The key that tests claim this link with; for a spectator, the link's secret.
std::string key_for(const Link& link);

pb::ClientMessage hello_message(std::uint32_t version);
pb::ClientMessage claim_message(const Link& link, const std::string& name = "");
pb::ClientMessage join_message(const Link& link, std::uint32_t last_seq = 0,
                               const std::string& last_digest = "");
pb::ClientMessage nonce_message(Role role);
pb::ClientMessage order_message(const std::string& id, std::uint32_t seen_seq,
                                const pb::Order& order);
pb::ClientMessage say_message(const std::string& id, const std::string& line);
pb::ClientMessage history_message(const std::string& match, Role role, const std::string& key = "",
                                  std::uint32_t after_seq = 0);
pb::ClientMessage fork_message(const std::string& match, Role role, std::uint32_t seq,
                               const std::string& key = "");
pb::Order concession();

}  // namespace garrison::server
