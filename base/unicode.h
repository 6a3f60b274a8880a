#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Bytes as text. ICU does all decoding, and only this file's source includes it.
namespace garrison {

// A text file as UTF-8 with plain spaces, "\n" line endings and no byte order mark. A file that is
// not UTF-8 and has no mark is Windows-1252. Empty if the bytes contradict the file's own mark.
std::optional<std::string> plain_utf8(std::string_view file);

// Empty if the text is not UTF-8.
std::optional<std::size_t> count_characters(std::string_view text);

// U+FFFD stands for bytes that are not UTF-8.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

// Whether the character could steer a terminal or reorder a line.
bool is_control_character(char32_t character);
// Bytes that are not UTF-8 count as control characters. So do new lines and tabs, unless
// `multiline`.
bool has_control_characters(std::string_view text, bool multiline = false);

// The text decoded, with each character in its lower case, whatever the locale.
std::u32string lower_case_characters(std::string_view text);

}  // namespace garrison
