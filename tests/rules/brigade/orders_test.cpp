#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

// The guns' front is at y = 4.5, and the target's near edge `range` beyond.
Scene cannonade(double range, const std::string& target = "") {
  return Scene()
      .blue("Guns", At{24, 4}, "battery = true")
      .red("Austrian 1st", At{24, 5 + range, 180}, target)
      .red("Austrian 2nd", At{44, 46});
}

bool hits(const Scene& scene, const std::string& firer, const std::string& target,
          const Rolls& rolls) {
  Battle battle(scene);
  if (target == "Town") battle.show("Austrian 1st");
  EXPECT_THAT(battle.fire(firer, target, rolls), Accepted());
  return battle.casualties("Austrian 1st") == 1;
}

TEST(Brigade, B1_ABatteryCannotAttackOrEnterATown) {
  Battle battle(town_empty().blue("Guns", At{28, 24}, "battery = true"));
  EXPECT_THAT(battle.enter("Guns", "Town"), RefusedUnder("B1"));
  EXPECT_THAT(battle.attack("Guns", "Town"), RefusedUnder("B1"));
}

TEST(Brigade, B1_InfantryRoutsAtSixCasualtiesAndABatteryAtThree) {
  for (const auto& [kind, limit] : {std::pair{"battery = false", 6}, {"battery = true", 3}}) {
    Battle battle(cannonade(10, kind)
                      .red("Austrian 3rd", At{29, 15})
                      .blue("More guns", At{20, 4}, "battery = true"));
    battle.set_casualties("Austrian 1st", limit - 2);
    ASSERT_THAT(battle.fire("Guns", "Austrian 1st", {6, 6}), Accepted());
    EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_FORMED);
    ASSERT_THAT(battle.fire("More guns", "Austrian 1st", {6, 6}), Accepted());
    EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_ROUTING);

    battle.end_phase({6});
    EXPECT_THAT(battle.tested(), ElementsAre("Austrian 3rd"));
    EXPECT_FALSE(battle.on_table("Austrian 1st"));
  }
}

TEST(Brigade, B2_EachBrigadeHasOneOrderAMove) {
  Battle battle(town_empty());
  ASSERT_THAT(battle.move("Bavarian 1st", {24, 19}), Accepted());
  EXPECT_THAT(battle.enter("Bavarian 1st", "Town"), RefusedUnder("B2"));
  EXPECT_THAT(battle.options("Bavarian 1st").refusal().text(), RefusedUnder("B2"));
  EXPECT_THAT(battle.move("Austrian 1st", {40, 43}), testing::HasSubstr("not your turn"));
  battle.pass_turn();
  EXPECT_THAT(battle.enter("Bavarian 1st", "Town"), Accepted());
}

TEST(Brigade, B3_InfantryMovesSixInchesAndABatteryFour) {
  Battle battle(cannonade(30).blue("Foot", At{10, 10}));
  EXPECT_THAT(battle.move("Foot", {16.01, 10}), RefusedUnder("T4", "can move 6\""));
  EXPECT_THAT(battle.move("Foot", {16, 10, 217}), Accepted());
  EXPECT_THAT(battle.move("Guns", {28.01, 4}), RefusedUnder("T4", "can move 4\""));
  EXPECT_THAT(battle.move("Guns", {28, 4}), Accepted());
}

TEST(Brigade, B3_AShakenBrigadeCannotFireAttackOrGoNearer) {
  Battle battle(open_field().section("Barn", {27.5, 22.5}, "size = [2, 2]"));
  battle.set_morale("Bavarian 1st", pb::MORALE_SHAKEN);
  EXPECT_THAT(battle.fire("Bavarian 1st", "Austrian 1st"), RefusedUnder("B3"));
  EXPECT_THAT(battle.attack("Bavarian 1st", "Austrian 1st"), RefusedUnder("B3"));
  EXPECT_THAT(battle.move("Bavarian 1st", {24, 20.01}), RefusedUnder("B3", "nearer"));
  EXPECT_THAT(battle.enter("Bavarian 1st", "Barn"), RefusedUnder("B3", "nearer"));
  EXPECT_THAT(battle.move("Bavarian 1st", {22, 20}), Accepted());
}

TEST(Brigade, B3_AShakenBrigadeIsNotHeldBackByAnEnemyThatItCannotSee) {
  Battle battle(town_held());
  battle.set_morale("Bavarian 1st", pb::MORALE_SHAKEN);
  EXPECT_THAT(battle.move("Bavarian 1st", {24, 20}), Accepted());
}

TEST(Brigade, B3_ARoutingBrigadeTakesNoOrders) {
  Battle battle(town_held());
  battle.set_morale("Bavarian 1st", pb::MORALE_ROUTING);
  EXPECT_THAT(battle.move("Bavarian 1st", {24, 15}), RefusedUnder("B3", "routing"));
}

TEST(Brigade, B4_ABatteryNeedsSevenWithinTwelveInchesAndEightWithinTwentyFour) {
  EXPECT_TRUE(hits(cannonade(12), "Guns", "Austrian 1st", {3, 4}));
  EXPECT_FALSE(hits(cannonade(12), "Guns", "Austrian 1st", {3, 3}));
  EXPECT_FALSE(hits(cannonade(12.25), "Guns", "Austrian 1st", {3, 4}));
  EXPECT_TRUE(hits(cannonade(24), "Guns", "Austrian 1st", {4, 4}));
  EXPECT_THAT(Battle(cannonade(24.25)).fire("Guns", "Austrian 1st"),
              RefusedUnder("B4", "range of 24\""));
}

TEST(Brigade, B4_InfantryNeedsFiveWithinFourInches) {
  EXPECT_TRUE(hits(open_field(), "Bavarian 1st", "Austrian 1st", {5}));
  EXPECT_FALSE(hits(open_field(), "Bavarian 1st", "Austrian 1st", {4}));
  EXPECT_THAT(Battle(open_field().blue("Far", At{24, 29.25})).fire("Far", "Austrian 1st"),
              RefusedUnder("B4", "range of 4\""));
}

TEST(Brigade, B4_ATargetInASectionOrWoodsNeedsOneMore) {
  const Scene woods = open_field().terrain("woods", "at = [24, 25], size = [6, 4]");
  EXPECT_FALSE(hits(woods, "Bavarian 1st", "Austrian 1st", {5}));
  EXPECT_TRUE(hits(woods, "Bavarian 1st", "Austrian 1st", {6}));
  EXPECT_FALSE(hits(town_held(), "Bavarian 1st", "Town", {5}));
  EXPECT_TRUE(hits(town_held(), "Bavarian 1st", "Town", {6}));
}

TEST(Brigade, B4_FireNeedsSightAndATargetThatIsKnownAndNotUnderAttack) {
  EXPECT_THAT(Battle(cannonade(10).section("Barn", {24, 9})).fire("Guns", "Austrian 1st"),
              RefusedUnder("T6"));

  Battle battle(town_held());
  EXPECT_THAT(battle.fire("Bavarian 1st", "Town"), RefusedUnder("B4", "not been seen held"));
  battle.show("Austrian 1st");
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Town"), Accepted());
  EXPECT_THAT(battle.fire("Bavarian 1st", "Town"), RefusedUnder("B4", "under attack"));
}

TEST(Brigade, B4_AHitNamesItsVictimWhoTestsInTheMoraleStep) {
  Battle battle(town_held());
  ASSERT_THAT(battle.enter("Bavarian 2nd", "Town"), Accepted());
  ASSERT_THAT(battle.fire("Bavarian 1st", "Town", {6}), Accepted());
  EXPECT_THAT(battle.told(pb::ROLE_SPECTATOR), Mentions("Austrian 1st takes 1 casualty"));
  EXPECT_THAT(battle.tested(), testing::IsEmpty());
  battle.end_phase({3});
  EXPECT_THAT(battle.told(pb::ROLE_SPECTATOR), Mentions("Austrian 1st tests under fire"));
}

TEST(Brigade, B4_ThePreviewGivesTheExactChanceOfAHit) {
  const Battle battle(cannonade(20));
  EXPECT_NEAR(
      battle.preview(battle.fire_order("Guns", "Austrian 1st")).odds(0).chances(0).probability(),
      15.0 / 36, 1e-12);
}

TEST(Brigade, B5_ASectionHoldsOneBrigade) {
  Battle battle(town_empty());
  ASSERT_THAT(battle.enter("Bavarian 1st", "Town"), Accepted());
  EXPECT_THAT(battle.enter("Bavarian 2nd", "Town"), RefusedUnder("B5", "holds one brigade"));
}

TEST(Brigade, B5_ABrigadeEntersAndLeavesByAFaceThatItCanReach) {
  Battle battle(town_empty().section("Inn", {28, 24}).blue("Bavarian 3rd", At{24, 15.25}));
  EXPECT_THAT(battle.enter("Bavarian 3rd", "Town"), RefusedUnder("B5", "cannot reach"));
  EXPECT_THAT(battle.enter("Bavarian 1st", "Town", kNorth), RefusedUnder("B5", "the north face"));
  ASSERT_THAT(battle.enter("Bavarian 1st", "Town", kSouth), Accepted());
  battle.pass_turn();
  EXPECT_THAT(battle.leave("Bavarian 1st", kEast), RefusedUnder("B5", "open ground"));
  EXPECT_THAT(battle.leave("Bavarian 2nd", kEast), RefusedUnder("B5", "not in a section"));
  EXPECT_THAT(battle.move("Bavarian 1st", {24, 32.75}), RefusedUnder("T4"));
  EXPECT_THAT(battle.move("Bavarian 1st", {24, 32.5}), Accepted());
  EXPECT_THAT(battle.told(), Mentions("by the north face"));
}

TEST(Brigade, B5_ABrigadeStepsOnlyIntoASectionThatAdjoins) {
  Battle battle(Scene()
                    .section("Town", {24, 24})
                    .section("Inn", {28, 25})
                    .section("Barn", {19, 24})
                    .section("Corner", {20, 20})
                    .red("Austrian 1st", At{44, 44})
                    .blue("Bavarian 1st", In{"Town"}));
  EXPECT_THAT(battle.enter("Bavarian 1st", "Barn"), RefusedUnder("B5", "adjoin"));
  EXPECT_THAT(battle.enter("Bavarian 1st", "Corner"), RefusedUnder("B5", "adjoin"));
  ASSERT_THAT(battle.enter("Bavarian 1st", "Inn"), Accepted());
  EXPECT_THAT(battle.told(pb::ROLE_RED), ElementsAre("Bavarian 1st enters Inn."));
}

TEST(Brigade, B6_ItTakesThreeFullMovesToOccupyASection) {
  Battle battle(town_empty());
  ASSERT_THAT(battle.enter("Bavarian 1st", "Town"), Accepted());
  for (const std::uint32_t count : {0, 1, 2, 3, 3}) {
    battle.pass_turn();
    EXPECT_EQ(battle.part("Bavarian 1st").brigade().occupation(), count);
    EXPECT_EQ(battle.part("Bavarian 1st").brigade().established(), count == 3);
  }
  ASSERT_THAT(battle.leave("Bavarian 1st", kSouth), Accepted());
  battle.pass_turn();
  ASSERT_THAT(battle.enter("Bavarian 1st", "Town"), Accepted());
  EXPECT_EQ(battle.part("Bavarian 1st").brigade().occupation(), 0);
}

TEST(Brigade, B6_AMoveSpentFiringCountsAndOneSpentAttackingDoesNot) {
  Battle battle(Scene()
                    .section("Town", {24, 24})
                    .section("Inn", {28, 24})
                    .red("Austrian 1st", In{"Inn"})
                    .blue("Bavarian 1st", In{"Town"}, "established = false"));
  battle.show("Austrian 1st");
  ASSERT_THAT(battle.fire("Bavarian 1st", "Inn", {1}), Accepted());
  battle.pass_turn();
  ASSERT_THAT(battle.attack("Bavarian 1st", "Inn"), Accepted());
  battle.end_phase({2, 3});
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 1st");
  EXPECT_EQ(battle.part("Bavarian 1st").brigade().occupation(), 1);
}

TEST(Brigade, B6_BrigadesDeployedInsideStartEstablishedUnlessTheScenarioSaysOtherwise) {
  EXPECT_TRUE(Battle(town_held()).part("Austrian 1st").brigade().established());
  EXPECT_FALSE(Battle(town_held().army(kRed, "established = false"))
                   .part("Austrian 1st")
                   .brigade()
                   .established());
}

TEST(Brigade, B7_OneBrigadeAFaceAndTwoASection) {
  Battle battle(town_held().blue("Bavarian 3rd", At{28, 20}));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town", kSouth), Accepted());
  EXPECT_EQ(battle.centre("Bavarian 1st"), (Point{2400, 2150}));
  EXPECT_THAT(battle.attack("Bavarian 3rd", "Town", kSouth), RefusedUnder("B7", "that face"));
  EXPECT_THAT(battle.attack("Bavarian 2nd", "Town", kEast), RefusedUnder("B7", "cannot reach"));
  ASSERT_THAT(battle.attack("Bavarian 3rd", "Town"), Accepted());
  EXPECT_THAT(battle.told(), Mentions("on the east face"));
  EXPECT_THAT(battle.attack("Bavarian 2nd", "Town"), RefusedUnder("B7", "no more than 2"));
}

TEST(Brigade, B7_IfTheSectionProvesEmptyTheFirstDeclaredEnters) {
  Battle battle(town_empty().blue("Bavarian 3rd", At{28, 20}));
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Town"), Accepted());
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  EXPECT_THAT(battle.enter("Bavarian 3rd", "Town"), RefusedUnder("B7"));
  EXPECT_EQ(battle.garrison("Town"), "");
  battle.end_phase();
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 2nd");
  EXPECT_EQ(battle.morale("Bavarian 2nd"), pb::MORALE_FORMED);
  battle.end_phase();
  EXPECT_THAT(battle.attack("Bavarian 1st", "Town"), RefusedUnder("B7", "your own"));
}

TEST(Brigade, B7_CombatsAreFoughtInTheOrderDeclared) {
  Battle battle(town_held().red("Austrian 2nd", At{12, 24, 90}));
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Austrian 2nd"), Accepted());
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  battle.end_phase({3, 4, 2, 2});
  EXPECT_THAT(battle.told(),
              Mentions("Bavarian 2nd 0 against Austrian 2nd 0: rolls 3+4 = 7, a draw."));
  EXPECT_THAT(battle.told(), Mentions("Bavarian 1st 0 against Austrian 1st 2, established: "
                                      "Austrian 1st rolls 2+2 and adds 2 = 6, a draw."));
}

TEST(Brigade, EveryOptionOfferedIsLegal) {
  const Battle battle(town_held().red("Austrian 2nd", At{28, 18, 270}));
  std::vector<std::string> labels;
  const pb::Options options = battle.options("Bavarian 1st");
  for (const pb::Option& option : options.options()) {
    EXPECT_TRUE(battle.game().check(battle.view(kBlue), option.order()));
    labels.push_back(option.label());
  }
  EXPECT_THAT(labels,
              testing::IsSupersetOf({"Fire at Austrian 2nd", "Attack Austrian 2nd on the west face",
                                     "Enter Town", "Attack Town on the south face, on suspicion"}));
}

}  // namespace
}  // namespace garrison::brigade
