#include "clients/cli/text/printable.h"

#include "base/unicode.h"

namespace garrison::cli {
namespace {

constexpr char32_t kReplacement = U'\uFFFD';

std::string made_printable(std::string_view text, char32_t new_line) {
  std::u32string characters = decode_utf8(text);
  for (char32_t& character : characters) {
    if (character == U'\n') {
      character = new_line;
    } else if (character == U'\t') {
      character = U' ';
    } else if (is_control_character(character)) {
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

}  // namespace garrison::cli
