#pragma once

#include <string>
#include <string_view>

// Text from a server, a file or another player passes through here on its way to a terminal.
namespace garrison::cli {

// Replaces whatever could steer a terminal or reorder a line, and bytes that are not UTF-8, with
// U+FFFD. Tabs and new lines become spaces.
std::string printable(std::string_view text);
// Does as `printable`, but keeps new lines.
std::string printable_lines(std::string_view text);

}  // namespace garrison::cli
