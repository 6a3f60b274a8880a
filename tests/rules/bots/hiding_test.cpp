#include "rules/bots/hiding.h"

#include "rules/registry/bots.h"
#include "tests/rules/support/fixture.h"
#include "tests/rules/support/stock.h"

namespace garrison {
namespace {

constexpr int kDeployments = 200 * kEffort;

// How often red hides in each way.
std::map<Arrangement, int> ways_of_hiding(const Game& game, std::string_view bot, Detail detail) {
  const View view = game.view(game.opening(), pb::ROLE_RED);
  std::map<Arrangement, int> counts;
  for (int seed = 0; seed < kDeployments; ++seed)
    ++counts[arrangement_of(make_bot(bot, seed, 1)->choose(game, view).deploy().placements(),
                            detail)];
  return counts;
}

// The count of the commonest.
int most_of(const std::map<Arrangement, int>& counts) {
  int most = 0;
  for (const auto& [arrangement, count] : counts) most = std::max(most, count);
  return most;
}

class Hiding : public testing::TestWithParam<std::string> {};

TEST_P(Hiding, NoArrangementComesUpInMoreThanAFifthOfMatches) {
  const auto game = stock_game(GetParam());
  // Two sections are too few for five sets of places, but not for five ways to share the units.
  const bool has_few_places = game->layout().scenario().sections_size() <= 2;
  const auto ways =
      ways_of_hiding(*game, "smart", has_few_places ? Detail::kUnits : Detail::kPlaces);
  if (GetParam() == "crossroads") {
    EXPECT_EQ(ways, (std::map<Arrangement, int>{{{}, kDeployments}}));
  } else {
    // A few deployments cannot show the share as closely.
    EXPECT_LE(most_of(ways), kDeployments / (kEffort > 1 ? 5 : 4));
  }
}

INSTANTIATE_TEST_SUITE_P(Stock, Hiding, every_stock_scenario(), as_test_name);

TEST(Bluffing, TheBestPrizeIsUsuallyHeldAndSometimesLeftEmpty) {
  for (const auto& [scenario, prize] : {std::pair{"hamlet", "Inn"}, {"market-town", "Church"}}) {
    const Fixture match(stock_game(scenario));
    int held = 0;
    for (const auto& [places, count] : ways_of_hiding(match.game(), "smart", Detail::kPlaces))
      held += places.contains({raw(match.section(prize)), 0}) ? count : 0;
    EXPECT_GT(held, kDeployments / 2) << scenario;
    EXPECT_LT(held, kDeployments) << scenario;
  }
}

}  // namespace
}  // namespace garrison
