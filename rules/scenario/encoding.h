#pragma once

#include <string>
#include <string_view>

namespace garrison {

// A text file as UTF-8 with plain spaces, "\n" line endings and no byte order mark. UTF-16 is known
// by its mark; anything else that is not UTF-8 is taken for Windows-1252.
std::string plain_utf8(std::string_view file);

}  // namespace garrison
