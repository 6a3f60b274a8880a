#pragma once

#include <string>

#include "garrison/v1/wire.pb.h"
#include "server/match_log/loaded_match.h"

// The links that reseats have made. `base` is the server's public address.
namespace garrison::server {

// Empty unless the message made a seat's link, and that is still its link.
std::string link_made_by(const pb::DoAct& message, const LoadedMatch& loaded,
                         const std::string& base);

// The links from the umpire's own reseats that are yet to be claimed.
Result<pb::ServerMessage> new_links_for(Role role, const LoadedMatch& loaded,
                                        const std::string& base);

}  // namespace garrison::server
