#include "base/unicode.h"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <cstdint>

namespace garrison {
namespace {

bool is_utf8(icu::StringPiece text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), text.length(), &status);
  return status != U_INVALID_CHAR_FOUND;
}

// ICU's statistical detector is no use here: a scenario has too few accents for it to go by.
const char* encoding_of(icu::StringPiece file) {
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(file.data(), file.length(), nullptr, &status);
  if (marked != nullptr) return marked;
  return is_utf8(file) ? "UTF-8" : "windows-1252";
}

}  // namespace

std::optional<std::string> plain_utf8(std::string_view file) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding_of(file), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  const icu::UnicodeString text(file.data(), static_cast<std::int32_t>(file.size()),
                                converter.getAlias(), status);
  if (U_FAILURE(status)) return std::nullopt;

  icu::UnicodeString plain;
  for (std::int32_t at = 0; at < text.length(); ++at) {
    const char16_t unit = text[at];
    if (unit == u'\uFEFF' || (unit == u'\r' && text[at + 1] == u'\n')) continue;
    plain += unit == u'\r' ? u'\n' : (unit == u'\u00A0' ? u' ' : unit);
  }
  std::string bytes;
  return plain.toUTF8String(bytes);
}

std::optional<std::size_t> count_characters(std::string_view text) {
  if (!is_utf8(text)) return std::nullopt;
  return icu::UnicodeString::fromUTF8(text).countChar32();
}

std::u32string decode_utf8(std::string_view text) {
  const icu::UnicodeString decoded = icu::UnicodeString::fromUTF8(text);
  std::u32string characters;
  for (std::int32_t at = 0; at < decoded.length(); at = decoded.moveIndex32(at, 1)) {
    characters += static_cast<char32_t>(decoded.char32At(at));
  }
  return characters;
}

std::string encode_utf8(std::u32string_view text) {
  icu::UnicodeString encoded;
  for (const char32_t character : text) encoded += static_cast<UChar32>(character);
  std::string bytes;
  return encoded.toUTF8String(bytes);
}

bool is_control_character(char32_t character) {
  // Line and paragraph separators, and the overrides and isolates of writing direction.
  const bool separates_or_reorders =
      (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return u_isISOControl(static_cast<UChar32>(character)) != 0 || separates_or_reorders;
}

bool has_control_characters(std::string_view text, bool multiline) {
  return !is_utf8(text) || std::ranges::any_of(decode_utf8(text), [multiline](char32_t character) {
    const bool breaks_line = character == '\n' || character == '\t';
    return is_control_character(character) && !(multiline && breaks_line);
  });
}

std::u32string lower_case_characters(std::string_view text) {
  std::u32string characters = decode_utf8(text);
  for (char32_t& character : characters) character = u_tolower(static_cast<UChar32>(character));
  return characters;
}

}  // namespace garrison
