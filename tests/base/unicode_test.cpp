#include "base/unicode.h"

#include <gtest/gtest.h>

#include <string>

namespace garrison {
namespace {

using namespace std::string_literals;

TEST(Unicode, AFileReadsTheSameHoweverItWasSaved) {
  for (const std::string& file :
       {"É “a” 𝄞\n"s, "\uFEFFÉ\u00A0“a” 𝄞\r\n"s,
        "\xFF\xFE\xC9\0 \0\x1C\x20\x61\0\x1D\x20 \0\x34\xD8\x1E\xDD\r\0"s,
        "\xFE\xFF\0\xC9\0 \x20\x1C\0\x61\x20\x1D\0 \xD8\x34\xDD\x1E\0\n"s}) {
    EXPECT_EQ(plain_utf8(file), "É “a” 𝄞\n");
  }
  EXPECT_EQ(plain_utf8("\xC9\xA0\xC9 \x93\x61\x94\r\r\n"), "É É “a”\n\n");
  EXPECT_EQ(plain_utf8(""), "");
}

TEST(Unicode, AFileThatContradictsItsMarkIsNotGuessedAt) {
  EXPECT_EQ(plain_utf8("\xEF\xBB\xBF caf\xE9 "), std::nullopt);
  EXPECT_EQ(plain_utf8("\xFF\xFE\x61\0\x61"s), std::nullopt);
}

TEST(Unicode, CharactersAreCountedAndBadBytesAreNot) {
  EXPECT_EQ(count_characters("é𝄞\uFFFD"), 3);
  EXPECT_EQ(count_characters(""), 0);
  for (const char* bad : {"\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\x80"}) {
    EXPECT_EQ(count_characters(bad), std::nullopt);
    EXPECT_TRUE(has_control_characters(bad));
  }
}

}  // namespace
}  // namespace garrison
