#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "rules/registry/bots.h"
#include "server/match_log/roles.h"
#include "tests/server/support/client.h"
#include "tests/server/support/harness.h"
#include "tests/server/support/messages.h"

namespace garrison::server {

// A match in a harness, with every role claimed and joined and both nonces given.
class HostedMatch {
 public:
  HostedMatch(Harness& harness, const NewMatch& match, std::uint64_t bot_seed = 1);
  // For one that has been made already.
  HostedMatch(Harness& harness, const pb::MatchCreated& created, std::uint64_t bot_seed = 1);

  [[nodiscard]] const std::string& id() const { return created_.match(); }
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] Link link(Role role) const { return link_in(created_, role); }
  Client& client(Role role) { return *clients_[role]; }
  Client& player(Side side) { return client(role_of(side)); }
  // Made only from what that role has been sent. The umpire's holds the true state.
  View view(Role role) { return game_->view(client(role).state(), role); }
  bool is_over() { return client(pb::ROLE_SPECTATOR).state().is_over(); }
  // The first of the sides that play is waiting for.
  Side awaited() { return client(pb::ROLE_SPECTATOR).state().status().awaited(0); }

  // Connects again, naming the last update held.
  pb::ServerMessage rejoin(Role role);
  void rejoin_all();

  // Each role counts its own, so that an id says nothing of another's orders.
  std::string next_id(Role role);
  // A `give_order` with a new id, from one who has seen all that it was sent.
  pb::ClientMessage prepare(Side side, const pb::Order& order);
  pb::ServerMessage give(Side side, const pb::Order& order);
  pb::ServerMessage say(Role role, const std::string& line);

  // An `Act` in protobuf's text form: "undo {}", "ruling { pause { paused: true } }".
  pb::ServerMessage act(Role role, const std::string& text);
  pb::ServerMessage rule(const std::string& text) {
    return act(pb::ROLE_UMPIRE, "ruling {" + text + "}");
  }

  pb::RulingPreview preview(const std::string& ruling);

  // The random bot's choice.
  pb::Order choose(Side side);
  // Bots give that many orders, or play to the end. Throws if one is refused.
  void play(int orders = INT32_MAX);
  // Reads a role's history through the server, page by page, with steps as it was sent live.
  // Throws if refused.
  std::vector<pb::Update> history(Role role, const std::string& key = "");

 private:
  Harness& harness_;
  pb::MatchCreated created_;
  std::shared_ptr<const Game> game_;
  ByRole<std::unique_ptr<Client>> clients_;
  ByRole<int> ids_;
  BySide<std::unique_ptr<Bot>> bots_;
};

}  // namespace garrison::server
