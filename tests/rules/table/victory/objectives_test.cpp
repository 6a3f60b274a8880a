// T14 and T18: what is scored in the open, and when.
#include "rules/table/victory/scoring.h"
#include "tests/rules/table/both_rule_sets.h"

namespace garrison {
namespace {

constexpr const char* kJunction =
    "objectives = [{ name = 'Junction', at = [24, 24], size = [14, 14], points = { red = 1, blue = "
    "3 } }]";

std::pair<int, int> red_and_blue(const Fixture& game) {
  return {score_of(game.view(), game.game().rules(), kRed).total(),
          score_of(game.view(), game.game().rules(), kBlue).total()};
}

TEST_P(UnderBothRuleSets, T14_AnObjectiveIsHeldByTouchingItAlone) {
  const auto with_blue_at = [](double y) {
    return scene().top_level(kJunction).blue("Foot", At{24, y});
  };
  EXPECT_EQ(red_and_blue(with_blue_at(16).start()), std::pair(0, 0));
  EXPECT_EQ(red_and_blue(with_blue_at(16.8).start()), std::pair(0, 3));
  EXPECT_EQ(red_and_blue(with_blue_at(16).red("Enemy", At{24, 30}).start()), std::pair(1, 0));
  EXPECT_EQ(red_and_blue(with_blue_at(18).red("Enemy", At{24, 30}).start()), std::pair(0, 0));
}

TEST_P(UnderBothRuleSets, T14_TroopsThatAreInsideOrRunningHoldNoObjective) {
  const Scene farm = scene().top_level(kJunction).section("Farm", {24, 24});
  EXPECT_EQ(red_and_blue(Scene(farm).blue("Foot", In{"Farm"}).start()), std::pair(0, 0));

  Fixture game = Scene(farm).blue("Foot", At{24, 18}, "points = 0").start();
  game.arrange([&](Resolution& resolution) {
    auto& part = resolution.edit<pb::Part>(id_of(game.part("Foot")));
    is_brigade() ? part.mutable_brigade()->set_morale(pb::MORALE_ROUTING)
                 : part.mutable_skirmish()->set_fleeing(true);
  });
  EXPECT_EQ(red_and_blue(game), std::pair(0, 0));
}

TEST_P(UnderBothRuleSets, T14_ByAHouseRuleTwiceTheEnemyHoldASharedObjective) {
  const Scene even = scene().top_level(kJunction).blue("One", At{20, 18}).red("Enemy", At{24, 30});
  const Scene two_to_one = Scene(even).blue("Two", At{28, 18});
  constexpr const char* kRule = "outnumber_to_hold = 2";
  EXPECT_EQ(red_and_blue(two_to_one.start()), std::pair(0, 0));
  EXPECT_EQ(red_and_blue(Scene(even).house_rules(kRule).start()), std::pair(0, 0));
  EXPECT_EQ(red_and_blue(Scene(two_to_one).house_rules(kRule).start()), std::pair(0, 3));
}

TEST_P(UnderBothRuleSets, T18_PlayGoesOnAfterAFourUntilTheExtraTurnsAreUsedUp) {
  const Scene dusk = scene().turns(1).top_level("extra_turns = 2").blue("Foot", At{4, 4});
  Fixture short_day = dusk.start();
  pass_turn(short_day, {3});
  EXPECT_TRUE(short_day.state().is_over());

  Fixture long_day = dusk.start();
  pass_turn(long_day, {4});
  EXPECT_THAT(long_day.dice_streams(), testing::ElementsAre(kPublic));
  EXPECT_THAT(long_day.told(pb::ROLE_SPECTATOR), Mentions("rolls 4"));
  pass_turn(long_day, {6});
  EXPECT_EQ(long_day.state().status().turn(), 3);
  EXPECT_FALSE(long_day.state().is_over());
  pass_turn(long_day);
  EXPECT_TRUE(long_day.state().is_over());
}

}  // namespace
}  // namespace garrison
