// S14 to S16.
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

constexpr auto kFlee = pb::React::KIND_FLEE;
constexpr auto kStandAndShoot = pb::React::KIND_STAND_AND_SHOOT;

// Ten orcs, so far from the front of red's troops.
Skirmishing orcs_facing(const std::string& troops, double gap) {
  return Skirmishing(open_field()
                         .blue("Orcs", At{24, 16}, kOrcs)
                         .blue("Troll", At{24, 28 + gap, 180}, "profile = 'troll'")
                         .red("Men", At{24, 17.5 + gap, 180}, troops));
}

Skirmishing orcs_at_the_cottage(const std::string& garrison = kSpearmen) {
  return Skirmishing(
      cottage().blue("Orcs", At{26, 16}, kOrcs).red("Spearmen", In{"Cottage"}, garrison));
}

Skirmishing orcs_at_the_guarded_door() {
  Skirmishing game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 10}});
  game.hold({{"door", 2}});
  return game;
}

TEST(Skirmish, S14_AChargeReachesTwiceMovement) {
  EXPECT_THAT(orcs_facing("models = 5", 8).charge("Orcs", "Men"), Accepted());
  EXPECT_THAT(orcs_facing("models = 5", 8.01).charge("Orcs", "Men"),
              RefusedUnder("S14", "8\" or less"));
}

TEST(Skirmish, S14_AChargeNeedsSightOfItsTarget) {
  Skirmishing game(cottage()
                       .blue("Scouts", At{24, 20.5}, "models = 4, skirmisher = true")
                       .red("Man", At{24, 27})
                       .red("Lodgers", In{"Cottage"}, "models = 3"));
  EXPECT_THAT(game.charge("Scouts", "Man"), RefusedUnder("S14", "cannot see"));
}

TEST(Skirmish, S14_ATargetThatHoldsIsContactedAndBothAreLocked) {
  Skirmishing game = orcs_facing("models = 5", 6);
  game.charge("Orcs", "Men");
  EXPECT_THAT(game.suggestions(), ElementsAre("Hold", "Flee"));
  game.hold();
  EXPECT_EQ(game.part("Men").skirmish().contacts(0).part(), game.id("Orcs"));
  EXPECT_THAT(game.charge("Troll", "Men"), Accepted());
  EXPECT_NE(game.phase(), pb::PHASE_REACTION) << "troops in combat can only hold";
  EXPECT_THAT(game.move("Orcs", {24, 16}), RefusedUnder("S18", "locked"));
}

TEST(Skirmish, S14_StandAndShootNeedsTheChargersBeyondTheirMove) {
  Skirmishing near = orcs_facing("models = 5, weapon = 'bow'", 4);
  near.charge("Orcs", "Men");
  EXPECT_THAT(near.react(kStandAndShoot), RefusedUnder("S14", "too near"));

  Skirmishing far = orcs_facing("models = 5, weapon = 'bow'", 4.01);
  far.charge("Orcs", "Men");
  EXPECT_THAT(far.react(kStandAndShoot, {}, {4, 5, 1, 1, 1, /*wound*/ 5}), Accepted());
  EXPECT_EQ(far.lost("Orcs"), 1);
  EXPECT_THAT(far.part("Orcs").skirmish().contacts(), SizeIs(1));
}

TEST(Skirmish, S14_ChargersWhoPanicUnderFireDoNotArrive) {
  Skirmishing game = orcs_facing("models = 5, weapon = 'bow'", 6);
  game.charge("Orcs", "Men");
  game.react(kStandAndShoot, {},
             {5, 5, 5, 1, 1, /*wound*/ 5, 5, 5, /*panic*/ 4, 4, /*flight*/ 2, 2});
  EXPECT_TRUE(game.part("Orcs").skirmish().fleeing());
  EXPECT_THAT(game.part("Men").skirmish().contacts(), SizeIs(0));
}

TEST(Skirmish, S14_ATargetThatFleesOutOfReachLeavesTheChargerToMoveM) {
  Skirmishing game = orcs_facing("models = 5", 6);
  game.charge("Orcs", "Men");
  EXPECT_NEAR(
      chance_of(game.preview(order_from("react { kind: KIND_FLEE }")).odds(0), "they are run down"),
      1.0 / 36, 1e-12);
  game.react(kFlee, {}, {1, 2});
  EXPECT_EQ(game.lost("Men"), 0);
  EXPECT_EQ(game.centre("Orcs"), (At{24, 20}.point()));
}

TEST(Skirmish, S14_ATargetThatFleesAndIsReachedIsDestroyed) {
  Skirmishing game = orcs_facing("models = 5", 6);
  game.charge("Orcs", "Men");
  game.react(kFlee, {}, {1, 1});
  EXPECT_EQ(game.lost("Men"), 5);
}

TEST(Skirmish, S14_AGarrisonCannotFleeButMayShootFromItsOpenings) {
  Skirmishing game = orcs_at_the_cottage(kArchers);
  game.charge("Orcs", "Cottage", {{"door", 10}});
  EXPECT_THAT(game.react(kFlee), RefusedUnder("S14", "cannot flee"));
  EXPECT_THAT(game.react(kStandAndShoot, {{"door", 2}}, times(4, 1)), Accepted());
  EXPECT_TRUE(game.state().all<pb::Shooters>().empty()) << "it was not their own turn";
}

TEST(Skirmish, S15_AChargeNamesOpeningsInReachWithAModelForEach) {
  Skirmishing game(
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
  Skirmishing game = orcs_at_the_cottage("models = 3");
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
  Skirmishing game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 10}});
  EXPECT_THAT(game.hold({{"window", 2}}), RefusedUnder("S15", "only at the openings charged"));
}

TEST(Skirmish, S15_AttackersGoStraightThroughAnUnguardedOpeningAndStopAtAGuardedOne) {
  Skirmishing game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 6}, {"window", 4}});
  game.hold({{"door", 2}});
  EXPECT_EQ(game.phase(), pb::PHASE_PLACING);
  game.accept();
  EXPECT_THAT(game.come_in("Orcs", "door", {{2, 3}}), RefusedUnder("S16", "is guarded"));
  game.accept();
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 4);
  EXPECT_EQ(game.outside("Orcs"), 6);
}

TEST(Skirmish, S15_AChargeThroughAnInnerDoorwayWorksTheSameWay) {
  Skirmishing game(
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
  Skirmishing game(
      long_house().blue("Orcs", In{"West"}, kOrcs).red("Spearmen", In{"Middle"}, kSpearmen));
  game.charge("Orcs", "Middle", {{"first arch", 4}});
  game.hold({{"first arch", 2}});
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("withdraw { part: #Orcs# section: #Middle# }"), Accepted());
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 10}}), RefusedUnder("S8", "only 6"));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"west door", 6}}), Accepted());
}

TEST(Skirmish, S15_EachSideRedistributesAmongTheOpeningsCharged) {
  Skirmishing game = orcs_at_the_cottage();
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
  Skirmishing game = orcs_at_the_guarded_door();
  EXPECT_THAT(game.order("redistribute { part: #Orcs# section: #Cottage# openings { opening: "
                         "#window# models: 10 } }"),
              RefusedUnder("S15", "not been charged"));
}

TEST(Skirmish, S15_AttackersOutsideMayWithdraw) {
  Skirmishing game = orcs_at_the_guarded_door();
  game.fight(times(4, 1));
  game.fight(times(4, 1));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.move("Orcs", {24, 14}), RefusedUnder("S15", "withdraw"));
  EXPECT_THAT(game.order("withdraw { part: #Orcs# section: #Cottage# }"), Accepted());
  EXPECT_EQ(game.assault(), nullptr);
  EXPECT_THAT(game.move("Orcs", {24, 14}), Accepted());
}

TEST(Skirmish, S16_AttackersAtAGuardedDoorHitOnlyOnSixes) {
  Skirmishing game = orcs_at_the_guarded_door();
  game.fight({5, 6, /*wound*/ 1, /*guards miss*/ 1, 1});
  const pb::Tally tally = game.events_of(pb::Event::kStruck).at(0).struck().tally();
  EXPECT_EQ(tally.attempts(), 2);
  EXPECT_EQ(tally.hits(), 1);
}

TEST(Skirmish, S16_OnlyTheTwoAtAnOpeningCanBeSlainAndTheFallenAreReplaced) {
  Skirmishing game(cottage()
                       .blue("Troll", kBeforeTheDoor, "profile = 'troll'")
                       .red("Militia", In{"Cottage"}, "models = 10"));
  game.charge("Troll", "Cottage", {{"door", 1}});
  game.hold({{"door", 2}});
  game.fight(times(6, 6));
  EXPECT_EQ(game.lost("Militia"), 2);
  EXPECT_EQ(game.assault()->fronts(0).guards(0).models(), 2);
  game.fight(times(5, 1));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("push_in { section: #Cottage# }"), RefusedUnder("S16", "big enough"))
      << "a troll fights at a door that it cannot pass";
}

TEST(Skirmish, S16_ADrawIsNoWin) {
  Skirmishing game = orcs_at_the_guarded_door();
  game.fight({6, 1, /*wound*/ 4, /*save*/ 1, /*one guard is left*/ 4, /*wound*/ 5});
  EXPECT_FALSE(game.assault()->won());
  game.fight(times(4, 1));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("push_in { section: #Cottage# }"),
              RefusedUnder("S16", "won or unguarded"));
}

TEST(Skirmish, S16_WinningARoundWinsEveryOpeningCharged) {
  Skirmishing game = orcs_at_the_cottage();
  game.charge("Orcs", "Cottage", {{"door", 5}, {"window", 5}});
  game.hold({{"door", 2}, {"window", 2}});
  game.fight(Rolls{6, 1, /*wound*/ 4, /*save*/ 1} + times(5, 1));
  game.fight(times(8, 1));
  EXPECT_EQ(game.events_of(pb::Event::kStruck).at(3).struck().tally().to_hit(), 4);
  EXPECT_EQ(game.events_of(pb::Event::kStruck).at(3).struck().opening(), game.opening("window"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.order("push_in { section: #Cottage# }"), Accepted());
}

TEST(Skirmish, S16_AttackersPushIntoASectionThatItsGarrisonHasSlippedOutOf) {
  Skirmishing game(
      long_house().blue("Orcs", At{20, 16}, kOrcs).red("Spearmen", In{"West"}, kSpearmen));
  game.charge("Orcs", "West");
  game.hold({{"west door", 2}});
  game.fight(times(4, 1));
  game.until(kRed, pb::PHASE_MOVEMENT);
  game.order("post_guards { section: #West# }");
  game.go("go_through", "Spearmen", {{"first arch", 6}});
  EXPECT_THAT(game.told(pb::ROLE_BLUE), SizeIs(0));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.order("push_in { section: #West# }");
  EXPECT_THAT(game.told(), Mentions("West is empty"));
  game.accept();
  EXPECT_EQ(game.inside("Orcs", "West"), 10);
}

// The story in the rulebook.
TEST(Skirmish, S16_AnAssaultStepByStep) {
  Skirmishing game = orcs_at_the_guarded_door();
  EXPECT_EQ(game.sighting("Cottage", kRed), "held: Spearmen 2");
  game.fight({3, 5, /*guards*/ 4, 6, /*wound*/ 5, 2});
  EXPECT_EQ(game.lost("Orcs"), 1);
  game.fight({1, 2, /*orcs*/ 6, 2, /*wound*/ 4, /*save*/ 3});
  EXPECT_EQ(game.lost("Spearmen"), 1);
  EXPECT_TRUE(game.assault()->won());
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.order("push_in { section: #Cottage# }");
  game.accept();
  game.accept();
  EXPECT_EQ(game.assault()->plan().models_size(), 5 + 9);
}

}  // namespace
}  // namespace garrison::skirmish
