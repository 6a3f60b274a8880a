#pragma once

#include <cstdint>
#include <string>

#include "server/record/draft.h"

// What a take-back and a rewind have in common.
namespace garrison::server {

// Refuses a point that the author cannot go back to, or that would change nothing in their view.
Result<> check_earlier(const Draft& draft, std::uint32_t seq);
// "turn 3, before: Guard marches to (12, 6)". It tells only what everyone knows.
std::string described(const Past& past);
// Tells each role the notice, with any `to_seq` in it changed to that role's own.
void tell_of_going_back(Draft& draft, pb::Notice notice, const Past& past);

}  // namespace garrison::server
