#include "server/match/expiry.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "persistence/schema.h"
#include "server/jobs/store_jobs.h"
#include "server/seats/seat_claims.h"

namespace garrison::server {
namespace {

bool is_old_enough(const persistence::StoredMatch& match, std::int64_t made_by_ms) {
  pb::MatchSummary summary;
  return summary.ParseFromString(match.listing.summary) && summary.created_ms() <= made_by_ms;
}

// False for a match that is damaged or is a later release's, which must be kept.
bool is_known_to_be_unjoined(persistence::Reader& reader, const std::string& id) {
  try {
    const Result<MatchLog> log = MatchLog::find(reader, id);
    // A claimed seat settles it without adding up the log.
    return log && !has_claimed_seat(log->secrets()) && is_unjoined(log->add_up(), log->secrets());
  } catch (const std::runtime_error&) {
    return false;
  }
}

using Erasures = std::vector<persistence::Write>;

Result<Erasures> find_expired(persistence::Reader& reader, std::int64_t made_by_ms) {
  Erasures erasures;
  for (const std::string& id : reader.barely_begun(persistence::kBlockEntries - 1)) {
    // The age comes first, since it needs no reading of the log and most matches are too young.
    const std::optional<persistence::StoredMatch> match = reader.find(id);
    if (!match || !is_old_enough(*match, made_by_ms) || !is_known_to_be_unjoined(reader, id))
      continue;
    erasures.push_back(
        {.match = id, .after = match->length, .erase = persistence::Write::Erase::kIfUnchanged});
  }
  return erasures;
}

// Matches are erased one at a time, so that live matches' entries never wait behind many erasures.
void erase_in_turn(MatchRegistry& matches, const std::shared_ptr<Erasures>& left) {
  while (!left->empty() && matches.is_in_use(left->back().match)) left->pop_back();
  if (left->empty()) return;
  const persistence::Write erasure = std::move(left->back());
  left->pop_back();
  matches.erase(erasure, [&matches, left, id = erasure.match](const Result<>& erased) {
    if (!erased) return;
    log_info("match {} has expired: nobody joined it", id);
    ++matches.environment().counters.matches_expired;
    erase_in_turn(matches, left);
  });
}

}  // namespace

void expire_unjoined(MatchRegistry& matches, std::chrono::seconds life) {
  const std::int64_t made_by_ms =
      matches.environment().now().time_ms - std::chrono::milliseconds(life).count();
  read_store(
      matches.environment().store, "the list of unjoined matches",
      [made_by_ms](persistence::Reader& reader) { return find_expired(reader, made_by_ms); },
      [&matches](Result<Erasures> expired) {
        if (expired) erase_in_turn(matches, std::make_shared<Erasures>(std::move(*expired)));
      });
}

}  // namespace garrison::server
