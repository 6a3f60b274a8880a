#pragma once

#include "garrison/v1/wire.pb.h"
#include "server/match_log/clocks.h"
#include "server/match_log/loaded_match.h"

namespace garrison::server {

// Drafts the ruling as if it were being made, and reads each role's share out of the draft. So the
// preview comes from the code that would tell it.
Result<pb::ServerMessage> ruling_preview_for(const pb::AskRulingPreview& ask,
                                             const LoadedMatch& loaded, Role role, Moment now);

}  // namespace garrison::server
