#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.h"

namespace garrison::server {

// The text as one plain line, unless that is too long. `what` is "a name" or "a chat line".
Result<std::string> cleaned_text(std::string_view what, std::string_view text,
                                 std::size_t most_characters);
// As `cleaned_text`, at the length of a chat line, and refusing a blank one too.
Result<std::string> cleaned_line(std::string_view what, std::string_view text);

}  // namespace garrison::server
