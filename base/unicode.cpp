#include "base/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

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

void demand_success(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

using NormalForm = const icu::Normalizer2* (*)(UErrorCode&);

std::string normalized(std::string_view text, NormalForm form) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = form(status);
  demand_success(status);
  std::string bytes;
  normalizer->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(bytes);
  demand_success(status);
  return bytes;
}

bool has_property(char32_t character, UProperty property) {
  return u_hasBinaryProperty(static_cast<UChar32>(character), property) != 0;
}

char32_t keyboard_character(char32_t character) {
  constexpr std::u32string_view kApostrophes = U"'‘’‚‛‹›ʻʼ`´′＇";
  constexpr char32_t kBlankBraille = U'\u2800';
  if (kApostrophes.find(character) != std::u32string_view::npos) return U'\'';
  if (has_property(character, UCHAR_QUOTATION_MARK) || character == U'″') return U'"';
  if (has_property(character, UCHAR_DASH)) return U'-';
  if (has_property(character, UCHAR_WHITE_SPACE) || character == kBlankBraille) return U' ';
  return character == U'、' ? U',' : character;
}

std::u32string keyboard_characters(std::string_view text) {
  std::u32string characters = decode_utf8(text);
  std::ranges::transform(characters, characters.begin(), keyboard_character);
  return characters;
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

std::string plain_line(std::string_view text) {
  std::u32string line;
  bool in_gap = false;
  for (const char32_t character : decode_utf8(text)) {
    if (!is_control_character(character)) {
      line += character;
      in_gap = false;
    } else if (has_property(character, UCHAR_WHITE_SPACE) && !std::exchange(in_gap, true)) {
      line += U' ';
    }
  }
  return encode_utf8(line);
}

std::string case_folded(std::string_view text) {
  std::u32string characters = keyboard_characters(text);
  // The capital of Turkish "ı" is "I", which Unicode folds to "i".
  std::ranges::replace(characters, U'ı', U'i');
  return normalized(encode_utf8(characters), icu::Normalizer2::getNFKCCasefoldInstance);
}

std::string without_accents(std::string_view text) {
  std::u32string characters = decode_utf8(normalized(text, icu::Normalizer2::getNFDInstance));
  std::erase_if(characters, [](char32_t character) {
    return ublock_getCode(static_cast<UChar32>(character)) == UBLOCK_COMBINING_DIACRITICAL_MARKS;
  });
  return normalized(encode_utf8(characters), icu::Normalizer2::getNFCInstance);
}

std::string appearance_of(std::string_view text) {
  std::u32string visible = keyboard_characters(text);
  std::erase_if(visible, [](char32_t character) {
    return has_property(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
  });
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(
      checker.getAlias(), 0, icu::UnicodeString::fromUTF8(encode_utf8(visible)), skeleton, &status);
  demand_success(status);
  std::string bytes;
  return skeleton.toUTF8String(bytes);
}

}  // namespace garrison
