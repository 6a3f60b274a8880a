#pragma once

#include "garrison/v1/wire.pb.h"
#include "server/match_log/draft.h"

// Taking a seat. Each function leaves the draft empty if the match already has what it asks for.
namespace garrison::server {

Result<> claim_seat(const pb::Claim& claim, Draft& draft);
Result<> add_nonce(const pb::AddNonce& message, Draft& draft);
// The first entry, and perhaps the computer's nonce. A claim that a reseat has since cancelled
// would make three.
inline constexpr std::uint32_t kEntriesOfAnUnjoinedMatch = 2;
// Whether nobody has ever claimed a seat in a match with so many entries.
bool is_unjoined(std::uint32_t entries, const pb::Secrets& secrets);

}  // namespace garrison::server
