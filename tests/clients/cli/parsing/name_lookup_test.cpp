#include <gmock/gmock.h>

#include "tests/clients/cli/support/confusing_names.h"

namespace garrison::cli {
namespace {

TEST_F(Typing, NamesMayBeCutShortInAnyCaseAndOrder) {
  EXPECT_EQ(meaning("ENTER foot 1 GUARDH"), "enter r2 Guardhouse");
  EXPECT_EQ(meaning("enter 10 the hill"), "enter r3 Inn on the Hill");
  EXPECT_EQ(meaning("enter r1 st annes"), "enter r1 St. Anne's, Château-Neuf");
  EXPECT_EQ(meaning("enter r1 château-neuf"), "enter r1 St. Anne's, Château-Neuf");
  EXPECT_EQ(meaning("fire guards at horse"), "fire r1 at b1");
}

TEST_F(Typing, AWholeNameBeatsALongerOneThatBeginsWithIt) {
  EXPECT_EQ(meaning("enter r2 inn"), "enter r2 Inn");
  EXPECT_EQ(meaning("attack r2 inn on south"), "attack r2 Inn on south");
}

}  // namespace
}  // namespace garrison::cli
