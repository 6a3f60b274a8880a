#pragma once

#include "garrison/v1/wire.pb.h"
#include "server/match_log/draft.h"

// Passes a player's orders and questions to the rules.
namespace garrison::server {

Result<> give_order(const pb::GiveOrder& message, Draft& draft);
Result<pb::ServerMessage> options_for(const pb::AskOptions& ask, const LoadedMatch& loaded,
                                      Role role);
Result<pb::ServerMessage> preview_for(const pb::AskPreview& ask, const LoadedMatch& loaded,
                                      Role role);

// Random choices that the enemy can never work out, though it knows the scenario and will learn the
// dice seed.
Random private_random(const LoadedMatch& loaded, const View& view, std::string_view purpose);

Result<> check_not_paused(const Draft& draft);
// Refuses an author who has not seen the table as it now stands in their view.
Result<> check_fresh(const Draft& draft, std::uint32_t seen_seq);

}  // namespace garrison::server
