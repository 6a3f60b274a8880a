#include "tests/e2e/support/bot_match.h"

#include <fmt/core.h>

#include <set>
#include <stdexcept>

#include "rules/registry/rule_sets.h"
#include "server/archive/archive.h"
#include "tests/server/support/messages.h"
#include "tests/server/wire/caller.h"

namespace garrison::e2e {

using server::message_from;

BotMatch::BotMatch(std::uint16_t port, const std::string& scenario, std::uint64_t seed)
    : created_(server::Caller(port)
                   .require(message_from("create_match { stock: '" + scenario + "' }"))
                   .match_created()),
      bot_(make_bot("random", seed)) {}

bool BotMatch::is_over() const {
  const cli::KnownMatch& known = known_[pb::ROLE_UMPIRE];
  return known.seq() > 0 && known.view().is_over();
}

void BotMatch::play(std::uint16_t port, const std::function<bool()>& after_order) {
  Callers callers;
  if (connect(port, callers)) {
    while ((unanswered_ || !is_over()) && give_next_order(callers) && after_order()) {
    }
  }
  // Whatever left the server before it died counts as told.
  for (const Role role : kRoles) {
    if (callers[role]) exchange(*callers[role], role, message_from("ping {}"));
  }
}

// Sends the message and takes in the updates that come. Returns false if the server has gone.
bool BotMatch::exchange(server::Caller& caller, Role role, const pb::ClientMessage& message) {
  const pb::ServerMessage answer = caller.ask(message);
  for (const pb::Update& update : std::exchange(caller.updates, {})) {
    if (update.seq() != known_[role].seq() + 1)
      throw std::runtime_error("an update is out of order");
    known_[role].apply(update);
    seen_[role].push_back(update.SerializeAsString());
  }
  if (answer.has_refusal() || answer.joined().diverged()) {
    throw std::runtime_error("the server said " + answer.ShortDebugString().substr(0, 200));
  }
  return answer.request() != 0;
}

bool BotMatch::connect(std::uint16_t port, Callers& callers) {
  for (const Role role : kRoles) {
    try {
      callers[role] = std::make_unique<server::Caller>(port);
    } catch (const std::runtime_error&) {
      return false;
    }
    const server::Link link = server::link_in(created_, role);
    const auto send = [&](const pb::ClientMessage& message) {
      return exchange(*callers[role], role, message);
    };
    if ((role != pb::ROLE_SPECTATOR && !send(server::claim_message(link))) ||
        !send(server::join_message(link, known_[role].seq(), known_[role].digest())) ||
        (side_of(role) && !send(server::nonce_message(role)))) {
      return false;
    }
  }
  return exchange(*callers[pb::ROLE_UMPIRE], pb::ROLE_UMPIRE, message_from("ping {}"));
}

bool BotMatch::give_next_order(Callers& callers) {
  const auto catch_up = [&](Role role) {
    return exchange(*callers[role], role, message_from("ping {}"));
  };
  if (!unanswered_) {
    const Role role = role_of(known_[pb::ROLE_UMPIRE].view().status().awaited(0));
    if (!catch_up(role)) return false;
    const View& view = known_[role].view();
    if (!game_) game_ = load_game(view.layout().scenario()).value();
    unanswered_.emplace(
        role, server::order_message(fmt::format("order-{:06}", ++orders_), known_[role].seq(),
                                    bot_->choose(*game_, view)));
  }
  if (!exchange(*callers[unanswered_->first], unanswered_->first, unanswered_->second))
    return false;
  unanswered_.reset();
  return catch_up(pb::ROLE_UMPIRE) && catch_up(pb::ROLE_SPECTATOR);
}

std::size_t BotMatch::check_against(const std::string& store) const {
  const server::Archive archive = server::Archive::open(store).value();
  std::size_t checked = 0;
  std::set<std::string> ids;
  for (const Role role : kRoles) {
    const std::vector<pb::Update> stored =
        archive.updates(id(), role, server::Detail::kSteps).value();
    for (std::size_t i = 0; i < seen_[role].size(); ++i, ++checked) {
      if (i >= stored.size() || stored[i].SerializeAsString() != seen_[role][i]) {
        throw std::runtime_error(
            fmt::format("{}'s update {} is lost or changed", name_of(role), i + 1));
      }
    }
    for (const pb::Update& update : stored) {
      if (!update.cause_id().empty() && !ids.insert(update.cause_id()).second) {
        throw std::runtime_error(update.cause_id() + " was stored twice");
      }
    }
  }
  if (std::ssize(ids) < orders_ - (unanswered_ ? 1 : 0))
    throw std::runtime_error("an accepted order is lost");
  return checked;
}

}  // namespace garrison::e2e
