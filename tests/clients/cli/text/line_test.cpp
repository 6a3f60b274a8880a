#include "clients/cli/text/line.h"

#include <gmock/gmock.h>

#include "tests/clients/cli/support/local_match.h"

namespace garrison::cli {
namespace {

TEST(Line, ColourIsAddedOnlyWhenAskedForAndAlwaysEnded) {
  const Line line = Line("red ", Style::kRed).add("\x1b[5m", Style::kBold);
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

}  // namespace
}  // namespace garrison::cli
