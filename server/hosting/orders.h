#pragma once

#include "garrison/v1/wire.pb.h"
#include "server/record/draft.h"

// Between a player and the rules.
namespace garrison::server {

Result<> give_order(const pb::GiveOrder& message, Draft& draft);
Result<pb::ServerMessage> options_for(const pb::AskOptions& ask, const Record& record, Role role);
Result<pb::ServerMessage> preview_for(const pb::AskPreview& ask, const Record& record, Role role);

// Choices that the enemy, who knows the scenario and will learn the dice seed, can never work out.
Random private_random(const Record& record, const View& view, std::string_view purpose);

Result<> check_not_paused(const Draft& draft);
// Refuses one who has not seen the table as it now stands in their view.
Result<> check_fresh(const Draft& draft, std::uint32_t seen_seq);

}  // namespace garrison::server
