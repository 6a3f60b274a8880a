#include "clients/cli/display/scores_and_odds.h"

#include <gmock/gmock.h>

namespace garrison::cli {
namespace {

TEST(Percent, NothingUncertainIsRoundedToCertainty) {
  EXPECT_EQ(percent(5.0 / 12), "41.7%");
  EXPECT_EQ(percent(0), "0.0%");
  EXPECT_EQ(percent(1e-5), "<0.1%");
  EXPECT_EQ(percent(1 - 1e-5), ">99.9%");
  EXPECT_EQ(percent(1), "100.0%");
  EXPECT_EQ(percent(1e-30), "<0.1%");
  EXPECT_EQ(percent(1 - 1e-15), ">99.9%");
}

TEST(Percent, AnEarlierServersRoundingErrorIsNotPrintedBelowZero) {
  EXPECT_EQ(percent(-2e-16), "0.0%");
  EXPECT_EQ(percent(-0.0), "0.0%");
}

}  // namespace
}  // namespace garrison::cli
