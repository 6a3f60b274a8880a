#pragma once

#include <string>

#include "garrison/v1/wire.pb.h"
#include "server/record/draft.h"

// What is done at the table besides giving orders. An act that must look back leaves the draft
// wanting that, and is proposed again once it has been fetched.
namespace garrison::server {

// Undoing, asking and agreeing to take back, and claiming on time.
Result<> act_as_player(const pb::DoAct& message, Draft& draft);
Result<> act_as_umpire(const pb::DoAct& message, Draft& draft);

// The secret of the link that the umpire's `Reseat` with this id makes. Sending that again gives
// the same link, though it is stored nowhere.
std::string new_link_secret(const pb::Secrets& secrets, const std::string& id);

}  // namespace garrison::server
