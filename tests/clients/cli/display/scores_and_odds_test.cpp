#include "clients/cli/display/scores_and_odds.h"

#include <gmock/gmock.h>

#include "tests/clients/cli/support/local_match.h"

namespace garrison::cli {
namespace {

TEST(PreviewText, AScoreHasItsTotalUnlessItsLabelHasTheResult) {
  pb::Preview preview;
  pb::Score& unit = *preview.add_scores();
  unit.set_label("1st: Guards");
  unit.set_total(2);
  pb::Score& volley = *preview.add_scores();
  volley.set_label("Archers shooting at Orcs: 4+ to hit");
  volley.set_label_has_result(true);
  EXPECT_THAT(plain(describe(preview, 80)),
              testing::AllOf(testing::HasSubstr("1st: Guards: 2"),
                             testing::Not(testing::HasSubstr("to hit: 0"))));
}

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
