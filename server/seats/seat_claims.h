#pragma once

#include "garrison/v1/wire.pb.h"
#include "server/match_log/draft.h"

// Taking a seat. Each function leaves the draft empty if the match already has what it asks for.
namespace garrison::server {

Result<> claim_seat(const pb::Claim& claim, Draft& draft);
Result<> add_nonce(const pb::AddNonce& message, Draft& draft);
// Whether anyone holds the key to a seat.
bool has_claimed_seat(const pb::Secrets& secrets);
// Whether nobody has ever claimed a seat.
bool is_unjoined(const LogState& log_state, const pb::Secrets& secrets);

}  // namespace garrison::server
