#include "tests/rules/support/fixture.h"
#include "tests/rules/support/random_scenario.h"
#include "tests/rules/support/scenario_trial.h"
#include "tests/rules/support/stock.h"

namespace garrison {
namespace {

class RandomScenario : public testing::TestWithParam<int> {};

// `scripts/soak` tries hundreds more.
TEST_P(RandomScenario, DeploysAndPlaysToTheEndKeepingEveryInvariantAndSecret) {
  const std::string file = random_scenario(GetParam());
  SCOPED_TRACE(file);
  Tally tally;
  PairTally pairs;
  try_scenario(*game_from(file), GetParam(), tally, pairs);
  EXPECT_GT(pairs.alike, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeded, RandomScenario, testing::Range(1, 1 + (4 * kEffort)));

}  // namespace
}  // namespace garrison
