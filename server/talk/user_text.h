#pragma once

#include <cstddef>
#include <string_view>

#include "base/result.h"

namespace garrison::server {

// Refuses text that is too long, or is not one plain line. `what` is "a name" or "a chat line".
Result<> check_text(std::string_view what, std::string_view text, std::size_t most_characters);
// As `check_text`, at the length of a chat line, and refusing a blank one too.
Result<> check_line(std::string_view what, std::string_view text);

}  // namespace garrison::server
