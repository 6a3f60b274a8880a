#include "rules/table/victory/standings.h"

#include <map>

#include "rules/table/victory/scoring.h"
#include "tests/rules/support/fixture.h"
#include "tests/rules/support/random_play.h"
#include "tests/rules/support/random_scenario.h"

namespace garrison {
namespace {

Standings standings_for(const Game& game, const State& state, Role role) {
  return {game.view(state, role), game.rules()};
}

TEST(Table, T9_ASideIsUnsureOfASectionThatItHasNotSeenInto) {
  const Fixture game = Scene()
                           .section("Church", {10, 24}, "size = [4, 4], points = 3")
                           .red("Foot", In{"Church"})
                           .blue("Enemy", At{4, 4})
                           .start();
  const auto red_as_told_to = [&](Role role) {
    return standings_for(game.game(), game.state(), role).since({}).sources(0).red();
  };
  EXPECT_EQ(red_as_told_to(pb::ROLE_RED).ShortDebugString(), "points: 3 most: 3 hold: HOLD_HELD");
  EXPECT_EQ(red_as_told_to(pb::ROLE_BLUE).ShortDebugString(),
            "most: 3 unsure: true hold: HOLD_UNKNOWN");
}

// Under the brigade rules no unit's loss is hidden, and no section is shared.
TEST(Table, T9_T14_PointsThatAreNotMarkedUnsureAreTrue) {
  int sure = 0;
  for (const std::uint64_t seed : {2, 4, 6, 8}) {
    const auto game = game_from(random_battle(seed));
    Tally tally;
    for (const State& state : play_at_random(*game, seed, tally)) {
      const pb::Points truth = standings_for(*game, state, pb::ROLE_UMPIRE).since({});
      ASSERT_EQ(truth.red().points(),
                score_of(game->view(state, pb::ROLE_UMPIRE), game->rules(), kRed).total());
      for (const Role role : {pb::ROLE_BLUE, pb::ROLE_SPECTATOR}) {
        const pb::Points told = standings_for(*game, state, role).since({});
        for (int index = 0; index < told.sources_size(); ++index) {
          if (told.sources(index).red().unsure()) continue;
          ASSERT_EQ(told.sources(index).red().points(), truth.sources(index).red().points())
              << seed << ": " << told.sources(index).ShortDebugString();
          ++sure;
        }
      }
    }
  }
  EXPECT_GT(sure, 1000);
}

TEST(Table, T9_OnlyTheSourcesThatHaveChangedAreToldAgain) {
  Fixture game =
      Scene()
          .top_level("objectives = [{ name = 'Ford', at = [4, 9], size = [2, 2], points = 2 }]")
          .red("Foot", At{40, 40})
          .blue("Enemy", At{4, 4})
          .start();
  const Standings before = standings_for(game.game(), game.state(), pb::ROLE_RED);
  ASSERT_THAT(game.move("Enemy", {4, 9}), Accepted());
  const pb::Points news = standings_for(game.game(), game.state(), pb::ROLE_RED).since(before);
  ASSERT_EQ(news.sources_size(), 1);
  EXPECT_EQ(news.sources(0).objective(), 1);
  EXPECT_EQ(news.blue().points(), 2);
}

}  // namespace
}  // namespace garrison
