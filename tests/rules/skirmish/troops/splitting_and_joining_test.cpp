// S2: parts.
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

TEST(Skirmish, S2_AUnitDividesBetweenBuildingsAndTheGround) {
  SkirmishFixture game(long_house().blue("Orcs", At{24, 17}, kOrcs));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"west door", 3}, {"east door", 4}}), Accepted());
  EXPECT_EQ(game.inside("Orcs", "West"), 3);
  EXPECT_EQ(game.inside("Orcs", "East"), 4);
  EXPECT_EQ(game.outside("Orcs"), 3);
  EXPECT_THAT(game.move("Orcs", {24, 12}), Accepted()) << "each part takes its own orders";
}

TEST(Skirmish, S2_NoOrderSplitsOffOrLeavesBehindFewerThanThree) {
  SkirmishFixture game(
      long_house().blue("Orcs", At{24, 17}, kOrcs).blue("Guards", In{"West"}, "models = 5"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"east door", 2}}), RefusedUnder("S2", "at least 3"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"east door", 8}}), RefusedUnder("S2", "leave 2"));
  EXPECT_THAT(game.go("go_out", "Guards", {{"west door", 3}}), RefusedUnder("S2", "leave 2"));
  EXPECT_THAT(game.go("go_through", "Guards", {{"first arch", 2}}),
              RefusedUnder("S2", "at least 3"));
}

TEST(Skirmish, S2_AWholePartMayGoHoweverSmall) {
  SkirmishFixture game(cottage().blue("Scouts", kBeforeTheDoor, "models = 2"));
  EXPECT_THAT(game.go("go_in", "Scouts", {{"door", 1}}), RefusedUnder("S2"));
  EXPECT_THAT(game.go("go_in", "Scouts", {{"door", 2}}), Accepted());
}

TEST(Skirmish, S2_LargeModelsSplitOffSingly) {
  SkirmishFixture game(
      cottage("largest = 'large'").blue("Trolls", kBeforeTheDoor, "profile = 'troll', models = 2"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Trolls", {{"door", 1}}), Accepted());
}

TEST(Skirmish, S2_PartsMergeInASectionAndAddTheirCounts) {
  SkirmishFixture game(cottage().blue("Orcs", kBeforeTheDoor, kOrcs));
  game.go("go_in", "Orcs", {{"door", 4}});
  game.fight();
  game.until(kBlue, pb::PHASE_MOVEMENT);
  game.go("go_in", "Orcs", {{"door", 6}});
  EXPECT_EQ(game.inside("Orcs", "Cottage"), 10);
  EXPECT_EQ(game.part("Orcs").skirmish().counts().entered(), 6);
  EXPECT_THAT(game.go("go_out", "Orcs", {{"door", 5}}), RefusedUnder("S8", "only 4"));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"door", 4}}), Accepted());
}

TEST(Skirmish, S2_PartsMergeWhenOneMovesOntoAnother) {
  SkirmishFixture game(cottage().blue("Orcs", In{"Cottage"}, kOrcs));
  game.go("go_out", "Orcs", {{"door", 4}, {"window", 6}});
  EXPECT_THAT(game.move("Orcs", {28.5, 22.5, 90}), Accepted());
  EXPECT_EQ(game.part("Orcs").models(), 10);
  EXPECT_EQ(game.part("Orcs").skirmish().counts().left(), 10);
  EXPECT_THAT(game.told(), Mentions("join up"));
}

Scene hut_for(int men) {
  return open_field().section(
      "Hut", {24, 24},
      "size = [4, 4], capacity = " + std::to_string(men) +
          ", openings = [{ kind = 'door', name = 'door', wall = 'south' }]");
}

TEST(Skirmish, S2_FiveMenFillAHutForFourAndLeaveOneOutside) {
  SkirmishFixture game(hut_for(4).blue("Five", kBeforeTheDoor, "models = 5"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.suggestions("Five"), testing::Contains("Go into Hut with 4"));
  EXPECT_THAT(game.go("go_in", "Five", {{"door", 3}}), RefusedUnder("S2", "leave 2"));
  EXPECT_THAT(game.go("go_in", "Five", {{"door", 4}}), Accepted());
  EXPECT_EQ(game.outside("Five"), 1);
}

TEST(Skirmish, S2_TwoMayGoIntoAHutForTwo) {
  SkirmishFixture game(hut_for(2).blue("Orcs", kBeforeTheDoor, kOrcs));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.suggestions("Orcs"), testing::Contains("Go into Hut with 2"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 1}}), RefusedUnder("S2", "at least 3"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 2}}), Accepted());
}

TEST(Skirmish, S2_NobodyIsLeftOverWhileASectionEnteredHasRoom) {
  SkirmishFixture game(
      long_house().blue("Orcs", At{24, 17}, kOrcs).blue("Crowd", In{"West"}, "models = 6"));
  EXPECT_THAT(game.go("go_in", "Orcs", {{"west door", 4}, {"east door", 5}}),
              RefusedUnder("S2", "leave 1"));
}

TEST(Skirmish, S2_TheLastRoomNextDoorMayBeTakenToo) {
  SkirmishFixture game(long_house()
                           .blue("Five", In{"West"}, "models = 5")
                           .blue("Crowd", In{"Middle"}, "models = 6"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.suggestions("Five"), testing::Contains("Go through to Middle with 4"));
  EXPECT_THAT(game.go("go_through", "Five", {{"first arch", 4}}), Accepted());
}

TEST(Skirmish, S2_TheLastRoomOnAPlanMayBeTakenToo) {
  SkirmishFixture game(cottage()
                           .blue("Orcs", kBeforeTheDoor, "profile = 'orc', models = 1")
                           .red("Men", In{"Cottage"}, "models = 9")
                           .red("Five", At{30, 24, 270}, "models = 5"));
  game.charge("Orcs", "Cottage", {{"door", 1}});
  game.hold();
  game.place("Men", {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 1}});
  game.come_in("Orcs", "door", {{2, 3}});
  game.until(kRed, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.come_in("Five", "window", {{4, 2}}), Accepted());
}

}  // namespace
}  // namespace garrison::skirmish
