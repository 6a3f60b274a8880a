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

// The text without its control characters. A run of tabs and line breaks becomes one space.
std::string plain_line(std::string_view text);

// The time that each of the next three takes can grow as the square of the text's length.

// The text in one Unicode form and case, whatever the locale, and without invisible characters.
// Every kind of space, dash and quotation mark becomes the one on a keyboard.
std::string case_folded(std::string_view text);
// The text without the accents of Latin, Greek and Cyrillic letters.
std::string without_accents(std::string_view text);
// A key that is the same for texts that look alike, such as "Polk" and "Рolk" with a Cyrillic "Р".
std::string appearance_of(std::string_view text);

}  // namespace garrison
