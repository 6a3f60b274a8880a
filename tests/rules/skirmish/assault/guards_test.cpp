// S15: charging a building, and posting guards.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

TEST(Skirmish, S15_AChargeNamesOpeningsInReachWithAModelForEach) {
  SkirmishFixture game(
      cottage().blue("Orcs", At{22, 14}, kOrcs).red("Spearmen", In{"Cottage"}, kSpearmen));
  EXPECT_THAT(game.charge("Orcs", "Cottage", {{"door", 5}, {"window", 5}}),
              RefusedUnder("S15", "window"));
  EXPECT_THAT(game.charge("Orcs", "Cottage", {{"door", 0}}), testing::HasSubstr("must be 1 to"));
  EXPECT_THAT(game.charge("Orcs", "Cottage", {{"door", 11}}), RefusedUnder("S15", "not 11"));
  EXPECT_THAT(game.charge("Orcs", "Cottage", {{"door", 4}}), Accepted());
  EXPECT_EQ(game.state().get<pb::SkirmishTurn>().charge().openings(0).models(), 10)
      << "the rest join the first";
}

TEST(Skirmish, S15_UpToTwoGuardEachOpeningChargedAndNoModelGuardsTwo) {
  SkirmishFixture game = orcs_at_the_cottage("models = 3");
  game.charge("Orcs", "Cottage", {{"door", 5}, {"window", 5}});
  EXPECT_THAT(game.hold({{"door", 3}}), RefusedUnder("S15", "no more than 2"));
  EXPECT_THAT(game.hold({{"door", 2}, {"window", 2}}), RefusedUnder("S15", "one opening only"));
  EXPECT_EQ(game.suggestions().at(0),
            "Hold, with 2 Spearmen at the door and 1 of the Spearmen at the window");
  game.accept();
  EXPECT_EQ(game.sighting("Cottage", kRed), "held: Spearmen 3");
  EXPECT_FALSE(game.assault()->has_plan());
}

TEST(Skirmish, S15_OnlyTheOpeningsChargedCanBeGuarded) {
  SkirmishFixture game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 10}});
  EXPECT_THAT(game.hold({{"window", 2}}), RefusedUnder("S15", "only at the openings charged"));
}

TEST(Skirmish, S15_AttackersGoStraightThroughAnUnguardedOpeningAndStopAtAGuardedOne) {
  SkirmishFixture game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 6}, {"window", 4}});
  game.hold({{"door", 2}});
  EXPECT_EQ(game.phase(), pb::PHASE_PLACING);
  game.accept();
  EXPECT_THAT(game.come_in("Orcs", "door", {{2, 3}}), RefusedUnder("S16", "is guarded"));
  game.accept();
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 4);
  EXPECT_EQ(game.outside("Orcs"), 6);
}

TEST(Skirmish, S15_APreviewOfGuardsSpeaksOfOddsOnlyIfItHasSome) {
  SkirmishFixture game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 6}, {"window", 4}});
  const pb::Preview guarded = game.preview(game.react_order(pb::React::KIND_HOLD, {{"door", 2}}));
  EXPECT_THAT(guarded.odds(), testing::SizeIs(1));
  EXPECT_THAT(guarded.assumptions(), testing::Contains(testing::HasSubstr("the odds leave out")));
  const pb::Preview open = game.preview(game.react_order(pb::React::KIND_HOLD, {}));
  EXPECT_THAT(open.odds(), testing::IsEmpty());
  EXPECT_THAT(open.assumptions(),
              testing::ElementsAre("The door is unguarded: the chargers will come straight in.",
                                   "The window is unguarded: the chargers will come straight in."));
}

TEST(Skirmish, S15_AChargeThroughAnInnerDoorwayWorksTheSameWay) {
  SkirmishFixture game(
      long_house().blue("Orcs", In{"West"}, kOrcs).red("Spearmen", In{"Middle"}, kSpearmen));
  EXPECT_THAT(game.charge("Orcs", "Middle", {{"second arch", 4}}),
              RefusedUnder("S15", "cannot be reached"));
  EXPECT_THAT(game.charge("Orcs", "Middle", {{"first arch", 4}}), Accepted());
  EXPECT_EQ(game.sighting("West", kBlue), "held: Orcs 4");
  game.hold({{"first arch", 2}});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 7}}),
              RefusedUnder("S15", "not at an opening"));
  game.fight({5, 5, /*guards*/ 4, 1, /*wound*/ 5, /*test*/ 1, 1});
  EXPECT_EQ(game.inside("Orcs", "West"), 9);
}

TEST(Skirmish, S15_ChargersWhoWithdrawFromAnInnerDoorwayHaveStillUsedTheirMove) {
  SkirmishFixture game(
      long_house().blue("Orcs", In{"West"}, kOrcs).red("Spearmen", In{"Middle"}, kSpearmen));
  game.charge("Orcs", "Middle", {{"first arch", 4}});
  game.hold({{"first arch", 2}});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("withdraw { part: #Orcs# section: #Middle# }"), Accepted());
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 10}}), RefusedUnder("S8", "only 6"));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 6}}), Accepted());
}

TEST(Skirmish, S15_EachSideRedistributesAmongTheOpeningsCharged) {
  SkirmishFixture game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 5}, {"window", 5}});
  game.hold({{"door", 2}, {"window", 1}});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("redistribute { part: #Orcs# section: #Cottage# openings { opening: "
                         "#window# models: 9 } }"),
              RefusedUnder("S15", "not 9"));
  EXPECT_THAT(game.order("redistribute { part: #Orcs# section: #Cottage# openings { opening: "
                         "#window# models: 10 } }"),
              Accepted());
  EXPECT_THAT(game.order("post_guards { section: #Cottage# }"),
              RefusedUnder("S15", "only the defender"));
  game.fight(times(3, 1));
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(
      game.order(
          "post_guards { section: #Cottage# guards { opening: #window# unit: 1 models: 2 } }"),
      Accepted());
  EXPECT_THAT(game.told(), Mentions("10 Orcs against 2 Spearmen at the window"));
}

TEST(Skirmish, S15_AttackersCannotShiftToAnOpeningThatWasNotCharged) {
  SkirmishFixture game = orcs_at_the_guarded_door();
  EXPECT_THAT(game.order("redistribute { part: #Orcs# section: #Cottage# openings { opening: "
                         "#window# models: 10 } }"),
              RefusedUnder("S15", "not been charged"));
}

TEST(Skirmish, S15_AttackersOutsideMayWithdraw) {
  SkirmishFixture game = orcs_at_the_guarded_door();
  game.fight(times(4, 1));
  game.fight(times(4, 1));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.move("Orcs", {24, 14}), RefusedUnder("S15", "withdraw"));
  EXPECT_THAT(
      game.options("Orcs").options(),
      testing::Contains(testing::Property(&pb::Option::label, "Withdraw Orcs from Cottage")));
  EXPECT_THAT(game.order("withdraw { part: #Orcs# section: #Cottage# }"), Accepted());
  EXPECT_EQ(game.assault(), nullptr);
  EXPECT_THAT(game.move("Orcs", {24, 14}), Accepted());
}

}  // namespace
}  // namespace garrison::skirmish
