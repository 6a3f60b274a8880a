#pragma once

#include <string>
#include <string_view>

#include "server/record/record.h"

// Names for notices, and checks on the words that users send.
namespace garrison::server {

// "Ann (red)", "Austrians (red)", "Umpire". No name can pass for another role's.
std::string speaker(const Record& record, Role role);
pb::Notice notice_saying(std::string text);

// `what` is "a name" or "a chat line".
Result<> check_text(std::string_view what, std::string_view text, std::size_t most_characters);
// The same, but it may not be blank.
Result<> check_line(std::string_view what, std::string_view text);

}  // namespace garrison::server
