#include "clients/cli/display/printable.h"

#include <boost/locale/utf.hpp>

#include <iterator>

namespace garrison::cli {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

constexpr char32_t kReplacement = U'\uFFFD';

std::string made_printable(std::string_view text, char32_t new_line) {
  std::u32string characters = decode_utf8(text);
  for (char32_t& character : characters) {
    if (character == U'\n') {
      character = new_line;
    } else if (character == U'\t') {
      character = U' ';
    } else if (steers_terminal(character)) {
      character = kReplacement;
    }
  }
  return encode_utf8(characters);
}

}  // namespace

std::string printable(std::string_view text) {
  return made_printable(text, U' ');
}

std::string printable_lines(std::string_view text) {
  return made_printable(text, U'\n');
}

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters;
  for (const auto* at = text.begin(); at != text.end();) {
    const auto* start = at;
    const boost::locale::utf::code_point character = Utf8::decode(at, text.end());
    const bool valid = boost::locale::utf::is_valid_codepoint(character);
    characters += valid ? character : kReplacement;
    if (!valid) at = std::next(start);
  }
  return characters;
}

std::string encode_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) Utf8::encode(character, std::back_inserter(bytes));
  return bytes;
}

bool steers_terminal(char32_t character) {
  const auto among = [character](char32_t first, char32_t last) {
    return first <= character && character <= last;
  };
  const bool control = among(0x00, 0x1F) || among(0x7F, 0x9F);
  // Line and paragraph separators, and the overrides and isolates of writing direction.
  const bool reorders = among(0x2028, 0x202E) || among(0x2066, 0x2069);
  return control || reorders;
}

}  // namespace garrison::cli
