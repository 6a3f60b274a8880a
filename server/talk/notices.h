#pragma once

#include <string>
#include <string_view>

#include "server/match_log/loaded_match.h"

namespace garrison::server {

// How notices name a role: "Ann (red)", "Austrians (red)", "Umpire". No name can pass for another
// role's.
std::string speaker(const LoadedMatch& loaded, Role role);
pb::Notice notice_saying(std::string text);

}  // namespace garrison::server
