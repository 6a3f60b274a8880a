// S3, H6: the phases of a turn, and which are skipped.
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::ElementsAre;

TEST(Skirmish, S3_ATurnRunsChargesMovementShootingAndSidesAlternate) {
  SkirmishFixture game(open_field()
                           .blue("Archers", At{24, 16}, kArchers)
                           .red("Spearmen", At{24, 24, 180}, kSpearmen));
  EXPECT_EQ(game.phase(), pb::PHASE_CHARGES);
  game.end_phase();
  EXPECT_EQ(game.phase(), pb::PHASE_MOVEMENT);
  game.end_phase();
  EXPECT_EQ(game.phase(), pb::PHASE_SHOOTING);
  game.end_phase();
  EXPECT_TRUE(game.state().awaits(kRed));
  EXPECT_EQ(game.phase(), pb::PHASE_CHARGES);
  EXPECT_EQ(game.state().status().turn(), 1);
}

TEST(Skirmish, S3_AnOrderOutOfItsPhaseIsRefused) {
  SkirmishFixture game(open_field()
                           .blue("Archers", At{24, 16}, kArchers)
                           .red("Spearmen", At{24, 24, 180}, kSpearmen));
  EXPECT_THAT(game.move("Archers", {24, 14}), RefusedUnder("S3", "movement phase"));
  EXPECT_THAT(game.hold(), RefusedUnder("S3", "not what is awaited"));
  EXPECT_THAT(game.order("fire { part: #Archers# }"), RefusedUnder("S3", "no such order"));
  game.charge("Archers", "Spearmen");
  EXPECT_THAT(game.order("end_phase {}"), RefusedUnder("S3", "answer the charge"));
}

TEST(Skirmish, H6_APhaseIsSkippedOnlyOnWhatBothSidesSee) {
  // The archers have no window on the orcs, but for all that the orcs know they might.
  SkirmishFixture game(
      long_house().blue("Archers", In{"Middle"}, kArchers).red("Orcs", At{24, 40}, kOrcs));
  EXPECT_EQ(game.phase(), pb::PHASE_MOVEMENT)
      << "no enemy is near enough to charge from any section";
  game.end_phase();
  EXPECT_EQ(game.phase(), pb::PHASE_SHOOTING);
  EXPECT_THAT(game.suggestions(), ElementsAre("End the shooting phase"));
}

}  // namespace
}  // namespace garrison::skirmish
