#pragma once

#include <cstdint>
#include <string>

#include "server/match_log/draft.h"

// What a take-back and a rewind have in common.
namespace garrison::server {

// Refuses a point that the author cannot go back to, or that would change nothing in their view.
Result<> check_earlier(const Draft& draft, std::uint32_t seq);
// Refuses a position that today's rules cannot go on from. Only the umpire is told why, since the
// cause may be a secret.
Result<> check_may_return_to(const Past& past, const Draft& draft);

// Names a moment: "turn 3, before: Guard marches to (12, 6)". It says only what everyone knows.
std::string moment_in_words(const Past& past);
// Tells each role the notice, with any `to_seq` in it changed to that role's own.
void tell_of_rewind(Draft& draft, pb::Notice notice, const Past& past);

}  // namespace garrison::server
