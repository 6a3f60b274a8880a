#pragma once

#include <string>
#include <vector>

#include "garrison/v1/log.pb.h"
#include "garrison/v1/wire.pb.h"
#include "persistence/reader.h"
#include "rules/table/state/state.h"

// A match as a row of a list.
namespace garrison::server {

// The row for a match whose latest entry is `entry`.
persistence::Listing listing_of(const pb::Scenario& scenario, const pb::MatchInfo& info,
                                const State& state, const pb::Entry& entry);

enum class ListScope : std::uint8_t {
  // The finished, listed matches, which anyone may see.
  kArchive,
  // All matches, for whoever holds the store's file.
  kEverything,
};

// `page` is empty, or the `next_page` of an earlier answer.
Result<pb::MatchList> list_matches(persistence::Reader& reader, ListScope scope,
                                   const std::string& page);

}  // namespace garrison::server
