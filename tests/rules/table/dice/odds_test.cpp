#include "rules/table/dice/odds.h"

#include <gmock/gmock.h>

#include <cmath>

namespace garrison {
namespace {

std::vector<double> as_sent(std::initializer_list<double> sums) {
  pb::Odds odds;
  for (const double sum : sums) add_chance(odds, "an outcome", sum);
  std::vector<double> chances;
  for (const pb::Odds::Chance& chance : odds.chances()) chances.push_back(chance.probability());
  return chances;
}

TEST(Chances, TheOnlyOutcomeThatCanHappenIsExactlyCertain) {
  EXPECT_THAT(as_sent({1 + 2e-16, -2e-16}), testing::ElementsAre(1, 0));
  EXPECT_THAT(as_sent({0, 1 - 2e-16}), testing::ElementsAre(0, 1));
  EXPECT_FALSE(std::signbit(as_sent({1, -0.0})[1]));
}

TEST(Chances, NoOutcomeIsCertainWhileAnotherCanHappen) {
  EXPECT_THAT(as_sent({1, 1e-30}), testing::ElementsAre(testing::Lt(1), 1e-30));
  EXPECT_THAT(as_sent({1e-30, 1}), testing::ElementsAre(1e-30, testing::Lt(1)));
}

}  // namespace
}  // namespace garrison
