#include "server/match_log/listing.h"

#include <sstream>

#include "base/result.h"
#include "proto/limits.h"
#include "server/monitoring/logging.h"

namespace garrison::server {
namespace {

Result<persistence::Bookmark> bookmark_of(const std::string& page) {
  persistence::Bookmark place;
  if (page.empty()) return place;
  std::istringstream numbers(page);
  if (!(numbers >> place.finished_ms >> place.number) || !numbers.eof()) {
    return refuse(pb::Refusal::CODE_MALFORMED, "that page is not from an earlier list");
  }
  return place;
}

}  // namespace

persistence::Listing listing_of(const pb::Scenario& scenario, const pb::MatchInfo& info,
                                const State& state, const pb::Entry& entry) {
  pb::MatchSummary summary;
  summary.set_match(info.id());
  summary.set_title(scenario.title());
  summary.set_rules(scenario.rules());
  summary.set_red_army(scenario.red().name());
  summary.set_blue_army(scenario.blue().name());
  *summary.mutable_seats() = info.seats();
  summary.set_created_ms(info.created_ms());
  if (entry.ends_match()) {
    summary.set_finished(true);
    summary.set_finished_ms(entry.time_ms());
    *summary.mutable_outcome() = state.status().outcome();
  }
  // To the store, a time of 0 means that it is in play.
  return {.summary = summary.SerializeAsString(),
          .finished_ms = summary.finished() ? std::max<std::int64_t>(entry.time_ms(), 1) : 0,
          .listed = !info.unlisted()};
}

Result<pb::MatchList> list_matches(persistence::Reader& reader, ListScope scope,
                                   const std::string& page) {
  const Result<persistence::Bookmark> after = bookmark_of(page);
  if (!after) return Refused(after.error());
  constexpr int kWithOneToSpare = limits::kMatchesPerPage + 1;
  const auto rows = scope == ListScope::kArchive ? reader.archive(*after, kWithOneToSpare)
                                                 : reader.everything(*after, kWithOneToSpare);
  pb::MatchList list;
  std::size_t taken = 0;
  for (std::size_t bytes = 0;
       taken < rows.size() && taken < limits::kMatchesPerPage && bytes < limits::kPageBytes;
       ++taken) {
    bytes += rows[taken].summary.size();
    if (list.add_matches()->ParseFromString(rows[taken].summary)) continue;
    list.mutable_matches()->RemoveLast();
    log_error("the summary of stored match number {} is damaged", rows[taken].place.number);
  }
  if (taken < rows.size()) {
    const persistence::Bookmark last = rows[taken - 1].place;
    list.set_next_page(fmt::format("{} {}", last.finished_ms, last.number));
  }
  return list;
}

}  // namespace garrison::server
