#include <gmock/gmock.h>

#include "clients/cli/display/layout.h"
#include "clients/cli/display/output.h"
#include "clients/cli/display/printable.h"
#include "clients/cli/display/story.h"
#include "tests/clients/local_match.h"

namespace garrison::cli {
namespace {

TEST(Printable, WhatCouldSteerATerminalIsReplaced) {
  EXPECT_EQ(printable("a\x1b[2Jb\rc\x7f"), "a�[2Jb�c�");
  EXPECT_EQ(printable("one\ntwo\tthree"), "one two three");
  EXPECT_EQ(printable(encode_utf8(U"\x9b\x202e\x2066\x2028")), "����");
  EXPECT_EQ(printable_lines("one\ntwo\a"), "one\ntwo�");
}

TEST(Printable, BytesThatAreNotUtf8AreReplacedOneByOne) {
  EXPECT_EQ(printable("\x9bm"), "�m");
  EXPECT_EQ(printable("\xc0\x9b"), "��");
  EXPECT_EQ(printable("cut \xe2\x82"), "cut ��");
  EXPECT_EQ(printable("Château 東門"), "Château 東門");
}

TEST(Line, ColourIsAddedOnlyWhenAskedForAndAlwaysEnded) {
  const Line line = Line("red ", Ink::kRed).add("\x1b[5m", Ink::kBold);
  EXPECT_EQ(line.render(false), "red �[5m");
  EXPECT_EQ(line.render(true), "\x1b[0;91mred \x1b[0;1m�[5m\x1b[0m");
}

TEST(Line, WideCharactersCountAsTwoColumns) {
  use_utf8();
  EXPECT_EQ(Line("東門 a").width(), 6);
  EXPECT_EQ(Line("東門東門").cut_to(6).render(false), "東門…");
}

TEST(Line, ItWrapsAtSpacesAndHangsFromABullet) {
  EXPECT_EQ(plain(Line("• one two three").wrapped(9)), "• one two\n  three\n");
  EXPECT_EQ(plain(Line("unbreakable").wrapped(6)), "unbrea\nkable\n");
}

TEST(Layout, ATableWrapsItsProseButNeverAWord) {
  EXPECT_EQ(plain(tabulated({"Id", "Unused", "Notes"}, {{"abcdefghij", "", "one two three"}}, 19)),
            "Id          Notes\n"
            "abcdefghij  one two\n"
            "            three\n");
}

TEST(Percent, NothingUncertainIsRoundedToCertainty) {
  EXPECT_EQ(percent(5.0 / 12), "41.7%");
  EXPECT_EQ(percent(0), "0.0%");
  EXPECT_EQ(percent(1e-5), "<0.1%");
  EXPECT_EQ(percent(1 - 1e-5), ">99.9%");
  EXPECT_EQ(percent(1), "100.0%");
}

TEST(Json, AStringIsEscapedAndMadeUtf8) {
  EXPECT_EQ(json_string("a\"\n\xff"), R"("a\"\n�")");
}

}  // namespace
}  // namespace garrison::cli
