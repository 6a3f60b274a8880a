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

inline Role role_reseated(const pb::Ruling::Reseat& reseat) {
  return reseat.umpire() ? pb::ROLE_UMPIRE : role_of(reseat.side());
}

// The secret of the link that this `Reseat` makes. Sending it again gives the same link, though
// that is stored nowhere.
std::string new_link_secret(const pb::Secrets& secrets, const pb::DoAct& reseat);

}  // namespace garrison::server
