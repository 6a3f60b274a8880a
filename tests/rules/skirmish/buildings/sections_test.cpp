// S5, S6, S9: sections, their capacity, and plain buildings.
#include "rules/table/state/state.h"
#include "tests/rules/skirmish/skirmish_fixture.h"

namespace garrison::skirmish {
namespace {

using testing::IsEmpty;

TEST(Skirmish, S5_AModelPassesOneInnerDoorwayATurn) {
  SkirmishFixture game(long_house().blue("Orcs", In{"West"}, kOrcs));
  EXPECT_THAT(game.go("go_through", "Orcs", {{"first arch", 10}}), Accepted());
  EXPECT_THAT(game.go("go_through", "Orcs", {{"second arch", 10}}), RefusedUnder("S5", "only 0"));
  game.fight();
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_through", "Orcs", {{"second arch", 10}}), Accepted());
  EXPECT_EQ(game.inside("Orcs", "East"), 10);
}

TEST(Skirmish, S5_AGarrisonUsesAnyOpeningOfItsOwnSectionOnly) {
  SkirmishFixture game(long_house().blue("Orcs", In{"West"}, kOrcs));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"east door", 10}}),
              RefusedUnder("S7", "West has no opening"));
  EXPECT_THAT(game.go("go_out", "Orcs", {{"first arch", 10}}), RefusedUnder("S8", "not outside"));
  EXPECT_THAT(game.go("go_through", "Orcs", {{"west door", 10}}),
              RefusedUnder("S5", "not an inner doorway"));
}

TEST(Skirmish, S6_ASectionHoldsNoMoreThanItsCapacity) {
  SkirmishFixture game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).blue("Guards", In{"Cottage"}, "models = 7"));
  EXPECT_EQ(game.go("go_in", "Orcs", {{"door", 5}}), "S6: Cottage has room for 3 more, not 5");
  EXPECT_THAT(game.go("go_in", "Orcs", {{"door", 3}}), Accepted()) << "friendly units share it";
}

TEST(Skirmish, S6_NoTrollFitsInACottage) {
  SkirmishFixture game(
      open_field()
          .section("Cottage", {24, 24},
                   "size = [4, 4], openings = [{ kind = 'door', name = 'door', wall = "
                   "'south', passes = 'large' }]")
          .blue("Troll", kBeforeTheDoor, "profile = 'troll'"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Troll", {{"door", 1}}),
              RefusedUnder("S6", "too small for a large model"));
}

TEST(Skirmish, S6_ALargeModelCountsAsTwoAndAMonsterAsSix) {
  SkirmishFixture game(cottage("largest = 'monster'")
                           .blue("Dragon", In{"Cottage"}, "profile = 'dragon'")
                           .blue("Trolls", kBeforeTheDoor, "profile = 'troll', models = 3"));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  EXPECT_THAT(game.go("go_in", "Trolls", {{"door", 3}}), RefusedUnder("S6", "room for 2 more"));
  EXPECT_THAT(game.go("go_in", "Trolls", {{"door", 2}}), Accepted());
}

TEST(Skirmish, S6_CapacityIsCountedForEachSideApart) {
  SkirmishFixture game(
      cottage().blue("Orcs", kBeforeTheDoor, kOrcs).red("Militia", In{"Cottage"}, "models = 10"));
  game.charge("Orcs", "Cottage");
  game.hold();
  game.accept();
  game.accept();
  EXPECT_EQ(game.inside("Militia", "Cottage"), 10);
  EXPECT_GT(game.inside("Orcs", "Cottage"), 0);
}

TEST(Skirmish, S9_APlainBuildingIsOnlyDifficultGround) {
  SkirmishFixture game(cottage("plain = true")
                           .blue("Orcs", At{24, 20}, kOrcs)
                           .red("Spearmen", At{4, 44}, kSpearmen));
  EXPECT_THAT(game.game().layout().scenario().openings(), IsEmpty());
  EXPECT_THAT(game.move("Orcs", {24, 26}), RefusedUnder("T3", "count as 10\""));
  EXPECT_THAT(game.move("Orcs", {24, 24}), Accepted());
}

TEST(Skirmish, S9_APlainBuildingCannotBeCharged) {
  SkirmishFixture game(
      cottage("plain = true").blue("Orcs", At{24, 20}, kOrcs).red("Man", At{24, 25}));
  EXPECT_THAT(game.charge("Orcs", "Cottage"), RefusedUnder("S9", "only difficult ground"));
}

}  // namespace
}  // namespace garrison::skirmish
