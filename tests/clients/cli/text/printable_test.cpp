#include "clients/cli/text/printable.h"

#include <gmock/gmock.h>

#include "base/unicode.h"

namespace garrison::cli {
namespace {

TEST(Printable, WhatCouldSteerATerminalIsReplaced) {
  EXPECT_EQ(printable("a\x1b[2Jb\rc\x7f"), "a�[2Jb�c�");
  EXPECT_EQ(printable("one\ntwo\tthree"), "one two three");
  EXPECT_EQ(printable(encode_utf8(U"\x9b\x202e\x2066\x2028")), "����");
  EXPECT_EQ(printable_lines("one\ntwo\a"), "one\ntwo�");
}

TEST(Printable, EachSequenceThatIsNotUtf8IsReplaced) {
  EXPECT_EQ(printable("\x9bm"), "�m");
  EXPECT_EQ(printable("\xc0\x9b"), "��");
  EXPECT_EQ(printable("cut \xe2\x82"), "cut �");
  EXPECT_EQ(printable("Château 東門"), "Château 東門");
}

}  // namespace
}  // namespace garrison::cli
