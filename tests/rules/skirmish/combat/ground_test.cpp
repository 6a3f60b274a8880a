// T11 and T12 under the skirmish rules.
#include <fmt/core.h>

#include "rules/table/dice/odds.h"
#include "tests/rules/skirmish/scenes.h"

namespace garrison::skirmish {
namespace {

// How red scored in a round in which every blow missed.
std::string reds_result(SkirmishFixture game, const Rolls& rolls) {
  game.fight(rolls);
  return to_text(game.events_of(pb::Event::kRoundDecided).at(0).round_decided().red());
}

TEST(Skirmish, T11_TroopsChargedFromLowerGroundAddOneToTheirResult) {
  const auto on_a_hill_from = [](int y) {
    return in_contact(
        "models = 2", "models = 2", 180,
        open_field().terrain("hill", fmt::format("from = [10, {}], to = [38, 30]", y)));
  };
  EXPECT_EQ(reds_result(on_a_hill_from(18), times(4, 1) + Rolls{1, 1}), "higher ground +1");
  EXPECT_EQ(reds_result(on_a_hill_from(12), times(4, 1)), "");
}

TEST(Skirmish, T11_SoDoesAGarrison) {
  SkirmishFixture game(cottage()
                           .terrain("hill", "from = [20, 20], to = [28, 28]")
                           .blue("Orcs", At{26, 16}, kOrcs)
                           .red("Spearmen", In{"Cottage"}, kSpearmen));
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 2}});
  EXPECT_EQ(reds_result(game, times(4, 1) + Rolls{1, 1}), "higher ground +1");
}

TEST(Skirmish, T12_AttackersAcrossAnObstacleNeedSixesUntilTheyWinARound) {
  SkirmishFixture game(open_field()
                           .terrain("hedge", "from = [10, 21.3], to = [38, 21.3]")
                           .blue("Blues", At{24, 18}, "models = 2")
                           .red("Reds", At{24, 22, 180}, "models = 2"));
  ASSERT_THAT(game.charge("Blues", "Reds"), Accepted());
  game.hold();
  const auto is_hindered = [&game] {
    return game.part("Blues").skirmish().contacts(0).across_obstacle();
  };

  SkirmishFixture drawn = game;
  drawn.fight({5, 5, /*reds*/ 1, 1});
  EXPECT_EQ(drawn.lost("Reds"), 0);
  EXPECT_TRUE(drawn.part("Blues").skirmish().contacts(0).across_obstacle());

  EXPECT_TRUE(is_hindered());
  game.fight({6, 5, /*wound*/ 4, /*reds*/ 1, /*test*/ 1, 1});
  EXPECT_EQ(game.lost("Reds"), 1);
  EXPECT_FALSE(is_hindered());
}

TEST(Skirmish, T12_T13_AWallIsHardCoverAHedgeSoftAndAStreamNone) {
  const auto cover_behind = [](const std::string& kind) {
    SkirmishFixture game(open_field()
                             .terrain(kind, "from = [10, 19], to = [38, 19]")
                             .blue("Archers", At{24, 10}, kArchers)
                             .red("Men", At{24, 20, 180}, "models = 5"));
    game.until(kBlue, pb::PHASE_SHOOTING);
    return to_text(
        game.preview(game.shoot_order("Archers", {{"", 0, game.troops("Men")}})).scores(0));
  };
  EXPECT_EQ(cover_behind("wall"), "hard cover -2");
  EXPECT_EQ(cover_behind("hedge"), "soft cover -1");
  EXPECT_EQ(cover_behind("fence"), "soft cover -1");
  EXPECT_EQ(cover_behind("stream"), "");
}

}  // namespace
}  // namespace garrison::skirmish
