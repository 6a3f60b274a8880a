#include "server/hosting/expiry.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "server/hosting/background.h"

namespace garrison::server {
namespace {

// The one that sets the table, and perhaps the computer's nonce. A claim that a reseat has since
// cancelled would make three.
constexpr int kEntriesOfAnUnjoinedMatch = 2;

bool has_expired(const persistence::StoredMatch& match, std::int64_t made_by_ms) {
  pb::MatchSummary summary;
  pb::Secrets secrets;
  const auto is_claimed = [](const pb::Secrets::Door& door) { return !door.key_hash().empty(); };
  // What cannot be read is kept, for the host to look at.
  return match.length <= kEntriesOfAnUnjoinedMatch &&
         summary.ParseFromString(match.listing.summary) && secrets.ParseFromString(match.secrets) &&
         summary.created_ms() <= made_by_ms && std::ranges::none_of(secrets.doors(), is_claimed);
}

using Erasures = std::vector<persistence::Write>;

Result<Erasures> find_expired(persistence::Reader& reader, std::int64_t made_by_ms) {
  Erasures erasures;
  for (const std::string& id : reader.barely_begun(kEntriesOfAnUnjoinedMatch)) {
    const std::optional<persistence::StoredMatch> match = reader.find(id);
    if (!match || !has_expired(*match, made_by_ms)) continue;
    erasures.push_back(
        {.match = id, .after = match->length, .erase = persistence::Write::Erase::kIfUnchanged});
  }
  return erasures;
}

// One at a time, so that live matches' entries never wait behind many.
void erase_in_turn(Host& host, const std::shared_ptr<Erasures>& left) {
  while (!left->empty() && host.is_in_use(left->back().match)) left->pop_back();
  if (left->empty()) return;
  const persistence::Write erasure = std::move(left->back());
  left->pop_back();
  host.erase(erasure, [&host, left, id = erasure.match](const Result<>& erased) {
    if (!erased) return;
    log_info("match {} has expired: nobody joined it", id);
    ++host.environment().counters.matches_expired;
    erase_in_turn(host, left);
  });
}

}  // namespace

void expire_unjoined(Host& host, std::chrono::seconds life) {
  const std::int64_t made_by_ms =
      host.environment().now().time_ms - std::chrono::milliseconds(life).count();
  in_background(
      host.environment().store, "the list of unjoined matches",
      [made_by_ms](persistence::Reader& reader) { return find_expired(reader, made_by_ms); },
      [&host](Result<Erasures> expired) {
        if (expired) erase_in_turn(host, std::make_shared<Erasures>(std::move(*expired)));
      });
}

}  // namespace garrison::server
