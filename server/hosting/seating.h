#pragma once

#include "garrison/v1/wire.pb.h"
#include "server/record/draft.h"

// Taking a seat, and talking at the table. Each of these leaves the draft empty if the match has
// what it asks for already.
namespace garrison::server {

Result<> claim_seat(const pb::Claim& claim, Draft& draft);
Result<> add_nonce(const pb::AddNonce& message, Draft& draft);
Result<> say_line(const pb::Say& message, Draft& draft);

// Chat and taking back share one quota.
Result<> check_remarks_left(const Draft& draft);

}  // namespace garrison::server
