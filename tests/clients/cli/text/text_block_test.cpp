#include "clients/cli/text/text_block.h"

#include <gmock/gmock.h>

#include "tests/clients/cli/support/local_match.h"

namespace garrison::cli {
namespace {

TEST(TextBlock, ATableWrapsItsProseButNeverAWord) {
  EXPECT_EQ(plain(tabulated({"Id", "Unused", "Notes"}, {{"abcdefghij", "", "one two three"}}, 19)),
            "Id          Notes\n"
            "abcdefghij  one two\n"
            "            three\n");
}

}  // namespace
}  // namespace garrison::cli
