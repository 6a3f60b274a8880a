#include "rules/search/strong_bot.h"

#include "rules/registry/bots.h"
#include "rules/simulation/simulation.h"
#include "tests/rules/support/fixture.h"
#include "tests/rules/support/random_scenario.h"
#include "tests/rules/support/stock.h"

namespace garrison {
namespace {

// Blue's orders until its go is over, on any dice.
std::vector<std::string> go_of(Bot& bot, const Fixture& match) {
  SeededDice dice(1);
  std::vector<std::string> told;
  for (State state = match.state();
       !state.is_over() && state.status().side() == kBlue && state.awaits(kBlue);) {
    const pb::Order order = bot.choose(match.game(), match.game().view(state, pb::ROLE_BLUE));
    Step step = match.game().play(state, kBlue, order, dice).value();
    for (const pb::Event& event : step.events) told.push_back(event.text());
    state = std::move(step.state);
  }
  return told;
}

// Blue's garrison can step into a slightly better section, and nobody can take the one that it
// leaves. Red is a point ahead unless it does.
Fixture better_house_next_door() {
  return Scene()
      .turns(1)
      .section("Barn", {20, 10}, "size = [4, 4], points = { red = 3, blue = 2 }")
      .section("Hall", {24, 10}, "size = [4, 4], points = { red = 0, blue = 4 }")
      .section("Keep", {24, 44}, "size = [4, 4], points = { red = 3, blue = 0 }")
      .army(kRed, "sections = ['Keep']")
      .red("Austrians", In{"Keep"})
      .blue("Bavarians", In{"Barn"})
      .start();
}

constexpr int kEnoughForATinyScene = 10;

TEST(StrongBot, SeesAheadToAWinThatRulesOfThumbMiss) {
  const Fixture match = better_house_next_door();
  EXPECT_THAT(go_of(*make_bot("smart", 1), match), testing::Not(Mentions("Hall")));
  EXPECT_THAT(go_of(*make_bot("strong", 1, kEnoughForATinyScene), match), Mentions("Hall"));
}

TEST(StrongBot, PlaysAGoAgainAfterATakeBack) {
  const Fixture match = better_house_next_door();
  const auto bot = make_bot("strong", 1, kEnoughForATinyScene);
  const std::vector<std::string> first = go_of(*bot, match);
  EXPECT_EQ(go_of(*bot, match), first);
}

class StrongPlay : public testing::TestWithParam<std::string> {};

TEST_P(StrongPlay, IsLegalAndRepeatsOnASeed) {
  const auto game = stock_game(GetParam());
  const auto play = [&] { return simulate_match(*game, {"strong", "strong"}, 3, 0, {}, 1); };
  const pb::Balance first = play();
  EXPECT_EQ(first.games(), 1);
  if (kEffort > 1) {
    EXPECT_EQ(play().SerializeAsString(), first.SerializeAsString());
  }
}

INSTANTIATE_TEST_SUITE_P(Stock, StrongPlay, short_stock_scenarios(), as_test_name);

TEST(StrongBot, SearchesRandomBattlesAndSiegesToTheEnd) {
  for (int seed = 0; seed < kEffort; ++seed) {
    const auto game = game_from(seed % 2 == 0 ? random_battle(seed) : random_siege(seed));
    StrongBot strong(seed, kUsualEffort / 100);
    const auto other = make_bot("random", seed);
    SeededDice dice(seed);
    for (State state = game->opening(); !state.is_over();) {
      const Side side = state.status().awaited(0);
      Bot& bot = side == kRed ? strong : *other;
      const pb::Order order = bot.choose(*game, game->view(state, role_of(side)));
      state = game->play(state, side, order, dice).value().state;
    }
    EXPECT_EQ(strong.failed_searches(), 0) << seed;
  }
}

TEST(IdleBot, GivesNoOrderInItsGo) {
  const Fixture match = Scene()
                            .section("Town", {24, 24}, "size = [4, 4], points = 3")
                            .red("Austrians", At{44, 44})
                            .blue("Bavarians", At{24, 18})
                            .start();
  EXPECT_TRUE(make_bot("idle", 1)->choose(match.game(), match.view(kBlue)).has_end_phase());
  EXPECT_FALSE(make_bot("smart", 1)->choose(match.game(), match.view(kBlue)).has_end_phase());
}

}  // namespace
}  // namespace garrison
