#include "tests/server/support/hosted_match.h"

#include <fmt/core.h>

#include <stdexcept>

#include "rules/registry/rule_sets.h"

namespace garrison::server {
namespace {

pb::ServerMessage granted(pb::ServerMessage answer) {
  if (answer.has_refusal() || answer.kind_case() == pb::ServerMessage::KIND_NOT_SET) {
    throw std::runtime_error("refused or unanswered: " + answer.refusal().text());
  }
  return answer;
}

}  // namespace

HostedMatch::HostedMatch(Harness& harness, const NewMatch& match, std::uint64_t bot_seed)
    : HostedMatch(harness, harness.create(match), bot_seed) {}

HostedMatch::HostedMatch(Harness& harness, const pb::MatchCreated& created, std::uint64_t bot_seed)
    : harness_(harness),
      created_(created),
      bots_{.red = make_bot("random", 2 * bot_seed),
            .blue = make_bot("random", (2 * bot_seed) + 1)} {
  for (const Role role : kRoles) {
    clients_[role] = std::make_unique<Client>(harness);
    if (role == pb::ROLE_UMPIRE && created.links().umpire().empty()) continue;
    if (role != pb::ROLE_SPECTATOR) granted(client(role).ask(claim_message(link(role))));
    granted(client(role).ask(join_message(link(role))));
    if (side_of(role)) granted(client(role).ask(nonce_message(role)));
  }
  game_ = load_game(player(kRed).updates().front().view().scenario()).value();
}

pb::ServerMessage HostedMatch::rejoin(Role role) {
  Client& returning = client(role);
  returning.reconnect();
  return returning.ask(join_message(link(role), returning.seq(), returning.digest()));
}

void HostedMatch::rejoin_all() {
  for (const Role role : kRoles) granted(rejoin(role));
}

std::string HostedMatch::next_id(Role role) {
  return fmt::format("{}-{:08}", name_of(role), ++ids_[role]);
}

pb::ClientMessage HostedMatch::prepare(Side side, const pb::Order& order) {
  return order_message(next_id(role_of(side)), player(side).seq(), order);
}

pb::ServerMessage HostedMatch::give(Side side, const pb::Order& order) {
  return player(side).ask(prepare(side, order));
}

pb::ServerMessage HostedMatch::say(Role role, const std::string& line) {
  return client(role).ask(say_message(next_id(role), line));
}

pb::ServerMessage HostedMatch::act(Role role, const std::string& text) {
  return client(role).ask(message_from(fmt::format(
      "do_act {{ id: '{}' seen_seq: {} act {{ {} }} }}", next_id(role), client(role).seq(), text)));
}

pb::Order HostedMatch::choose(Side side) {
  return bots_[side]->choose(*game_, view(role_of(side)));
}

void HostedMatch::play(int orders) {
  for (int given = 0; given < orders && !is_over(); ++given) {
    const Side side = awaited();
    granted(give(side, choose(side)));
  }
}

pb::RulingPreview HostedMatch::preview(const std::string& ruling) {
  const pb::ClientMessage ask = message_from("ask_ruling_preview { ruling {" + ruling + "} }");
  return granted(client(pb::ROLE_UMPIRE).ask(ask)).ruling_preview();
}

std::vector<pb::Update> HostedMatch::history(Role role, const std::string& key) {
  Client reader(harness_);
  std::vector<pb::Update> updates;
  for (std::uint32_t last = 1; updates.size() < last;) {
    const auto held = static_cast<std::uint32_t>(updates.size());
    pb::History page = granted(reader.ask(history_message(id(), role, key, held))).history();
    for (pb::Update& update : *page.mutable_updates()) update.clear_points();
    updates.insert(updates.end(), page.updates().begin(), page.updates().end());
    last = page.last_seq();
  }
  return updates;
}

}  // namespace garrison::server
