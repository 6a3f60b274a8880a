#include "server/hosting/host.h"

#include <utility>

#include "persistence/seal.h"
#include "server/hosting/background.h"
#include "server/hosting/computer.h"
#include "server/hosting/match.h"
#include "server/hosting/session.h"

namespace garrison::server {
namespace {

Result<Record> read_record(const MatchLog& log, Games& games) {
  const pb::Header header = log.header();
  Record record{.ledger = log.add_up(), .secrets = log.secrets()};
  if (!log.finished() && persistence::sha256({record.secrets.dice_seed()}) != header.commitment()) {
    throw DamagedLog("its dice seed does not match the commitment");
  }
  const auto game = games.load(header.scenario());
  if (!game) throw DamagedLog("its scenario is not accepted: " + game.error().text());
  record.game = *game;
  return record;
}

}  // namespace

std::shared_ptr<Conversation> Host::converse(Peer& peer) {
  return std::make_shared<Session>(*this, peer);
}

void Host::open(const std::string& id, Opened opened) {
  const std::shared_ptr<Match> match = in_memory(id);
  if (match && !match->abandoned() && !loading_.contains(id)) {
    const Result<> available = match->check_available();
    available ? opened(match) : opened(Refused(available.error()));
    return;
  }
  const auto [waiting, is_first] = loading_.try_emplace(id);
  waiting->second.push_back(std::move(opened));
  if (is_first) load(id);
}

// The store writes in order, so an entry in flight lands first, and the match starts no other.
void Host::erase(const persistence::Write& erasure,
                 const std::function<void(const Result<>&)>& done) {
  const std::string& id = erasure.match;
  if (const auto [waiting, is_first] = loading_.try_emplace(id); !is_first) {
    waiting->second.emplace_back([this, erasure, done](const auto&) { erase(erasure, done); });
    return;
  }
  const std::shared_ptr<Match> match = in_memory(id);
  if (match) match->begin_erasing();
  environment_.store.write(erasure,
                           [this, id, match, done](const persistence::WriteFailure& failure) {
                             if (failure)
                               log_error("match {} could not be deleted: {}", id, *failure);
                             if (match) match->end_erasing(!failure);
                             auto waiting = loading_.extract(id);
                             for (Opened& opened : waiting.mapped()) open(id, std::move(opened));
                             done(failure ? not_confirmed() : Result<>{});
                           });
}

std::shared_ptr<Match> Host::in_memory(const std::string& id) const {
  const auto known = matches_.find(id);
  return known != matches_.end() ? known->second.lock() : nullptr;
}

void Host::load(const std::string& id) {
  with_log(
      environment_.store, id, [this](const MatchLog& log) { return read_record(log, games_); },
      [this, id](Result<Record> record) {
        const auto waiting = loading_.extract(id);
        const auto match = std::move(record).map([this](Record&& r) { return keep(std::move(r)); });
        for (const Opened& opened : waiting.mapped()) opened(match);
      });
}

// The match leaves memory, and the map, when the last holder lets it go.
std::shared_ptr<Match> Host::keep(Record record) {
  const auto forget = [this](Match* leaving) {
    const std::unique_ptr<Match> owned(leaving);
    const auto known = matches_.find(owned->id());
    if (known != matches_.end() && known->second.expired()) matches_.erase(known);
  };
  std::shared_ptr<Match> match(
      std::make_unique<Match>(environment_, sideline_, std::move(record)).release(), forget);
  matches_[match->id()] = match;
  seat_computers(environment_, match);
  return match;
}

}  // namespace garrison::server
