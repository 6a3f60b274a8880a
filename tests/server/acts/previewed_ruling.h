#pragma once

#include <string>

#include "tests/server/support/hosted_match.h"

namespace garrison::server {

// Previews a ruling, makes it, and expects each role to be told what the preview said.
pb::ServerMessage rule_as_previewed(HostedMatch& match, const std::string& ruling);

}  // namespace garrison::server
