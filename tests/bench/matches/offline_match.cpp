#include "tests/bench/matches/offline_match.h"

#include <fmt/core.h>

#include <chrono>
#include <stdexcept>
#include <utility>

#include "base/crypto.h"
#include "persistence/seal.h"
#include "server/links/link.h"
#include "server/lobby/create_match.h"
#include "server/lobby/match_request.h"
#include "server/match/mutations.h"
#include "server/match_log/draft.h"

namespace garrison::bench {
namespace {

// Keeps the one write that founds a match.
class FoundingStore final : public persistence::Store {
 public:
  explicit FoundingStore(persistence::Write& kept) : kept_(kept) {}

  void write(persistence::Write write,
             std::function<void(const persistence::WriteFailure&)> done) override {
    kept_ = std::move(write);
    done(std::nullopt);
  }
  void read(const std::string& /*lane*/, std::function<void(persistence::Reader&)> /*job*/,
            persistence::Task /*done*/) override {
    throw std::logic_error("founding a match reads nothing");
  }

 private:
  persistence::Write& kept_;
};

server::Moment this_moment() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return {.time_ms = std::chrono::floor<std::chrono::milliseconds>(since_epoch).count()};
}

// Empty for any other scenario, whose rules a server runs on other threads.
std::string stock_name(const pb::Scenario& scenario) {
  for (const auto& [name, stock] : server::stock_by_name()) {
    if (stock.title() == scenario.title()) return name;
  }
  return "";
}

}  // namespace

std::string key_for(Role role) {
  return fmt::format("the-benchmarks-key-for-{}", name_of(role));
}

OfflineMatch::OfflineMatch(const std::shared_ptr<const Game>& game, std::uint64_t dice_seed) {
  const pb::Links links = found(game, dice_seed);
  for (const std::string& text : {links.red(), links.blue(), links.umpire()}) {
    const server::Link link = server::parse_link(text).value();
    pb::ClientMessage message;
    pb::Claim& claim = *message.mutable_claim();
    claim.set_role(link.role);
    claim.set_secret(link.secret);
    claim.set_key(key_for(link.role));
    submit(link.role, message);
    if (!side_of(link.role)) continue;
    message.mutable_add_nonce()->set_nonce(key_for(link.role));
    submit(link.role, message);
  }
}

pb::Links OfflineMatch::found(const std::shared_ptr<const Game>& game, std::uint64_t dice_seed) {
  FoundingStore store(write_);
  bool seeded = false;
  // The first bytes drawn are the dice seed.
  const auto draw = [&](std::size_t count) {
    return std::exchange(seeded, true) ? random_bytes(count)
                                       : fmt::format("{:0{}}", dice_seed, count);
  };
  server::Environment environment{
      .store = store, .now = this_moment, .random_bytes = draw, .public_url = "http://localhost"};
  pb::Links links;
  const pb::Scenario& scenario = game->layout().scenario();
  server::create_match(environment,
                       {.scenario = scenario, .game = game, .stock = stock_name(scenario)},
                       [&links](const Result<pb::ServerMessage>& answer) {
                         links = answer.value().match_created().links();
                       });

  pb::Header header;
  pb::Entry first;
  loaded_.game = game;
  std::ignore = loaded_.secrets.ParseFromString(write_.secrets.value());
  loaded_.log_state = server::LogState(persistence::unseal(write_.header.value(), header).value());
  std::string hash = persistence::unseal(write_.entries.at(0), first).value();
  loaded_.log_state.add(first, std::move(hash));
  return links;
}

pb::ClientMessage OfflineMatch::message_for(Side side, const pb::Order& order) const {
  constexpr std::size_t kIdBytes = 16;
  pb::ClientMessage message;
  pb::GiveOrder& give = *message.mutable_give_order();
  give.set_id(random_bytes(kIdBytes));
  give.set_seen_seq(loaded_.log_state.progress(role_of(side)).seq);
  *give.mutable_order() = order;
  return message;
}

RoleSet OfflineMatch::submit(Role role, const pb::ClientMessage& message) {
  server::Draft draft(loaded_, role, this_moment());
  if (const Result<> verdict = server::draft_mutation(message, draft); !verdict) {
    throw std::runtime_error("a recorded message was refused: " + verdict.error().text());
  }
  server::PendingChange pending = std::move(draft).finish();
  write_.entries.push_back(std::move(pending.write.entries.at(0)));
  if (pending.write.listing) write_.listing = std::move(pending.write.listing);
  if (pending.secrets) {
    write_.secrets = std::move(pending.write.secrets);
    loaded_.secrets = std::move(*pending.secrets);
  }
  const pb::Entry& entry = *pending.entry.value();
  loaded_.log_state.add(entry, std::move(pending.hash), pending.changes);

  RoleSet told;
  for (const pb::Delivery& delivery : entry.deliveries()) {
    told = told.with(RoleSet::only(delivery.role()));
  }
  return told;
}

void OfflineMatch::concede() {
  pb::Order order;
  order.mutable_concede();
  submit(role_of(kRed), message_for(kRed, order));
}

}  // namespace garrison::bench
