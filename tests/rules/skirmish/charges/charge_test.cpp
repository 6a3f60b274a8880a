// S14: charges, and the answers to them.
#include "tests/rules/skirmish/scenes.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

constexpr auto kFlee = pb::React::KIND_FLEE;

constexpr auto kStandAndShoot = pb::React::KIND_STAND_AND_SHOOT;

// Ten orcs, so far from the front of red's troops.
SkirmishFixture orcs_facing(const std::string& troops, double gap) {
  return SkirmishFixture(open_field()
                             .blue("Orcs", At{24, 16}, kOrcs)
                             .blue("Troll", At{24, 28 + gap, 180}, "profile = 'troll'")
                             .red("Men", At{24, 17.5 + gap, 180}, troops));
}

TEST(Skirmish, S14_AChargeReachesTwiceMovement) {
  EXPECT_THAT(orcs_facing("models = 5", 8).charge("Orcs", "Men"), Accepted());
  EXPECT_THAT(orcs_facing("models = 5", 8.01).charge("Orcs", "Men"),
              RefusedUnder("S14", "8\" or less"));
}

TEST(Skirmish, S14_AChargeNeedsSightOfItsTarget) {
  SkirmishFixture game(cottage()
                           .blue("Scouts", At{24, 20.5}, "models = 4, skirmisher = true")
                           .red("Man", At{24, 27})
                           .red("Lodgers", In{"Cottage"}, "models = 3"));
  EXPECT_THAT(game.charge("Scouts", "Man"), RefusedUnder("S14", "cannot see"));
}

TEST(Skirmish, S14_ATargetThatHoldsIsContactedAndBothAreLocked) {
  SkirmishFixture game = orcs_facing("models = 5", 6);
  game.charge("Orcs", "Men");
  EXPECT_THAT(game.suggestions(), ElementsAre("Hold", "Flee"));
  game.hold();
  EXPECT_EQ(game.part("Men").skirmish().contacts(0).part(), game.id("Orcs"));
  EXPECT_THAT(game.charge("Troll", "Men"), Accepted());
  EXPECT_NE(game.phase(), pb::PHASE_REACTION) << "troops in combat can only hold";
  EXPECT_THAT(game.move("Orcs", {24, 16}), RefusedUnder("S18", "locked"));
}

TEST(Skirmish, S14_StandAndShootNeedsTheChargersBeyondTheirMove) {
  SkirmishFixture near = orcs_facing("models = 5, weapon = 'bow'", 4);
  near.charge("Orcs", "Men");
  EXPECT_THAT(near.react(kStandAndShoot), RefusedUnder("S14", "too near"));

  SkirmishFixture far = orcs_facing("models = 5, weapon = 'bow'", 4.01);
  far.charge("Orcs", "Men");
  EXPECT_THAT(far.react(kStandAndShoot, {}, {4, 5, 1, 1, 1, /*wound*/ 5}), Accepted());
  EXPECT_EQ(far.lost("Orcs"), 1);
  EXPECT_THAT(far.part("Orcs").skirmish().contacts(), SizeIs(1));
}

TEST(Skirmish, S14_ChargersWhoPanicUnderFireDoNotArrive) {
  SkirmishFixture game = orcs_facing("models = 5, weapon = 'bow'", 6);
  game.charge("Orcs", "Men");
  game.react(kStandAndShoot, {},
             {5, 5, 5, 1, 1, /*wound*/ 5, 5, 5, /*panic*/ 4, 4, /*flight*/ 2, 2});
  EXPECT_TRUE(game.part("Orcs").skirmish().fleeing());
  EXPECT_THAT(game.part("Men").skirmish().contacts(), SizeIs(0));
}

TEST(Skirmish, S14_ATargetThatFleesOutOfReachLeavesTheChargerToMoveM) {
  SkirmishFixture game = orcs_facing("models = 5", 6);
  game.charge("Orcs", "Men");
  EXPECT_NEAR(
      chance_of(game.preview(order_from("react { kind: KIND_FLEE }")).odds(0), "they are run down"),
      1.0 / 36, 1e-12);
  game.react(kFlee, {}, {1, 2});
  EXPECT_EQ(game.lost("Men"), 0);
  EXPECT_EQ(game.centre("Orcs"), (At{24, 20}.point()));
}

TEST(Skirmish, S14_ATargetThatFleesAndIsReachedIsDestroyed) {
  SkirmishFixture game = orcs_facing("models = 5", 6);
  game.charge("Orcs", "Men");
  game.react(kFlee, {}, {1, 1});
  EXPECT_EQ(game.lost("Men"), 5);
}

TEST(Skirmish, S14_AGarrisonCannotFleeButMayShootFromItsOpenings) {
  SkirmishFixture game = orcs_at_the_cottage(kArchers);
  game.charge("Orcs", "Cottage", {{"door", 10}});
  EXPECT_THAT(game.react(kFlee), RefusedUnder("S14", "cannot flee"));
  EXPECT_THAT(game.react(kStandAndShoot, {{"door", 2}}, times(4, 1)), Accepted());
  EXPECT_TRUE(game.state().all<pb::Shooters>().empty()) << "it was not their own turn";
}

}  // namespace
}  // namespace garrison::skirmish
