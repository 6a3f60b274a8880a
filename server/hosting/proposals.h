#pragma once

#include "garrison/v1/wire.pb.h"
#include "server/record/draft.h"

// The messages that may add to a match's log.
namespace garrison::server {

// Drafts what the message would change, which is nothing if it has been accepted before.
Result<> propose(const pb::ClientMessage& message, Draft& draft);
// The answer, once the record holds the change.
pb::ServerMessage confirmation(const pb::ClientMessage& message, const Record& record, Role role,
                               const std::string& public_url);

}  // namespace garrison::server
