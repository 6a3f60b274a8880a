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
  const auto known = matches_.find(id);
  const std::shared_ptr<Match> match = known != matches_.end() ? known->second.lock() : nullptr;
  if (match && !match->abandoned()) {
    const Result<> available = match->check_available();
    available ? opened(match) : opened(Refused(available.error()));
    return;
  }
  std::vector<Opened>& waiting = loading_[id];
  waiting.push_back(std::move(opened));
  if (waiting.size() == 1) load(id);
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
  std::shared_ptr<Match> match(std::make_unique<Match>(environment_, std::move(record)).release(),
                               forget);
  matches_[match->id()] = match;
  seat_computers(environment_, match);
  return match;
}

}  // namespace garrison::server
