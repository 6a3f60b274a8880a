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

}  // namespace
}  // namespace garrison::skirmish
