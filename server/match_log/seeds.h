#pragma once

#include <cstddef>
#include <string>

#include "garrison/v1/log.pb.h"

// A match's dice seeds: the first, and a fresh one for each time that it was restored from a
// backup.
namespace garrison::server {

inline constexpr std::size_t kSeedBytes = 32;

// The seed that gives the next dice of a match that stands as `info` says.
const std::string& current_seed(const v1::Secrets& secrets, const v1::MatchInfo& info);
// Whether there is one seed for each commitment, and each is the one committed to.
bool seeds_fit(const v1::Secrets& secrets, const v1::Header& header, const v1::MatchInfo& info);

void publish_seeds(const v1::Secrets& secrets, v1::MatchInfo& info);
// The seeds that `publish_seeds` has put in `info`.
v1::Secrets published_seeds(const v1::MatchInfo& info);

}  // namespace garrison::server
