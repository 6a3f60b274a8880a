#include "tests/server/support/forgery.h"

#include <span>
#include <utility>
#include <vector>

#include "persistence/match_file.h"
#include "persistence/seal.h"
#include "server/match_log/match_log.h"

namespace garrison::server {
namespace {

// The header and then each entry, sealed into a sound chain.
std::vector<std::string> resealed(const MatchFileLog& log) {
  pb::Sealed sealed = persistence::seal(log.header);
  std::vector<std::string> chain{sealed.SerializeAsString()};
  for (pb::Entry entry : log.entries) {
    entry.set_previous(sealed.hash());
    sealed = persistence::seal(entry);
    chain.push_back(sealed.SerializeAsString());
  }
  return chain;
}

}  // namespace

std::string forged(const MatchFileLog& log) {
  const std::vector<std::string> chain = resealed(log);
  std::string file = persistence::match_file_start(chain.front());
  for (const std::string& entry : std::span(chain).subspan(1))
    file += persistence::match_file_entry(entry);
  return file + persistence::match_file_end(file);
}

void rewrite_match(Harness& harness, const std::string& id,
                   const std::function<void(MatchFileLog&)>& change) {
  const MatchLog stored = MatchLog::find(harness.store().reader(), id).value();
  MatchFileLog log{.header = stored.header()};
  stored.read(0, [&log](const pb::Entry& entry, const std::string&) {
    log.entries.push_back(entry);
    return true;
  });
  change(log);

  const std::vector<std::string> chain = resealed(log);
  const auto demand_stored = [](const persistence::WriteFailure& failure) {
    if (failure) throw std::runtime_error(*failure);
  };
  harness.store().write({.match = id, .erase = persistence::Write::Erase::kAlways}, demand_stored);
  harness.store().write({.match = id,
                         .header = chain.front(),
                         .entries = {chain.begin() + 1, chain.end()},
                         .secrets = stored.stored().secrets,
                         .listing = stored.stored().listing},
                        demand_stored);
  harness.settle();
  harness.restart();
}

MatchFileLog with_every_update(MatchFileLog log, const std::function<void(pb::Update&)>& change) {
  for (pb::Entry& entry : log.entries) {
    for (pb::Fragment& fragment : *entry.mutable_fragments()) {
      pb::Update update;
      if (!update.ParseFromString(fragment.fields())) continue;
      change(update);
      fragment.set_fields(update.SerializeAsString());
    }
  }
  return log;
}

MatchFileLog with_scenario(MatchFileLog log, const pb::Scenario& scenario) {
  *log.header.mutable_scenario() = scenario;
  return with_every_update(std::move(log), [&scenario](pb::Update& update) {
    if (update.view().has_scenario()) *update.mutable_view()->mutable_scenario() = scenario;
  });
}

}  // namespace garrison::server
