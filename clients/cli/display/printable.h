#pragma once

#include <string>
#include <string_view>

// Text from a server, a file or another player passes through here on its way to a terminal.
namespace garrison::cli {

// Replaces whatever could steer a terminal or reorder a line, and bytes that are not UTF-8, with
// U+FFFD. Tabs and new lines become spaces.
std::string printable(std::string_view text);
// The same, but keeps new lines.
std::string printable_lines(std::string_view text);

// U+FFFD stands for each byte that is not UTF-8.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

bool steers_terminal(char32_t character);

}  // namespace garrison::cli
