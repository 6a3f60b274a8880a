// T5, B10, B15: no move that the rules make crosses what a march could not.
#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

// The Austrians stand 1.5" short of a river that runs from y = 26 to y = 28.
Scene back_to_the_river() {
  return open_field().terrain("water", "from = [-1, 26], to = [49, 28]");
}

// The Bavarians roll `total`. `then` are the dice for the Austrians' rally.
Battle after_an_attack(const Scene& scene, const std::string& target, int total,
                       const Rolls& then) {
  Battle battle(scene);
  EXPECT_THAT(battle.attack("Bavarian 1st", target), Accepted());
  Rolls rolls{total / 2, total - total / 2};
  rolls.insert(rolls.end(), then.begin(), then.end());
  battle.end_phase(rolls);
  return battle;
}

TEST(Brigade, B10_ABrigadeRetiresNoFartherThanTheBank) {
  const Battle battle = after_an_attack(back_to_the_river(), "Austrian 1st", 9, {4});
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 2550}));
  EXPECT_THAT(battle.told(),
              Mentions("Austrian 1st retires 1.5\", shaken, and can go no farther."));
}

TEST(Brigade, B15_RoutersStayOnTheirOwnBank) {
  const Battle battle = after_an_attack(back_to_the_river(), "Austrian 1st", 10, {1});
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 2550}));
}

TEST(Brigade, B15_RoutersMakeForABridge) {
  const Scene bridged = back_to_the_river().terrain("road", "from = [30, 20], to = [34, 34]");
  const Battle battle = after_an_attack(bridged, "Austrian 1st", 10, {1});
  EXPECT_GT(battle.centre("Austrian 1st").x, 3000);
  EXPECT_GT(battle.centre("Austrian 1st").y, 2800);
}

TEST(Brigade, B10_ABrigadeRetiresRoundABuildingAndNotThroughIt) {
  const Battle battle = after_an_attack(open_field().section("Barn", {25, 26}, "size = [4, 1]"),
                                        "Austrian 1st", 9, {4});
  EXPECT_LT(battle.centre("Austrian 1st").x, 2300);
}

TEST(Brigade, B10_ABrigadeWithNoRoomOnItsOwnBankIsLost) {
  // The Bavarians block the neck of a spit of land, too short to stand on 1" from them.
  const Scene spit = open_field()
                         .terrain("water", "from = [15, 24.5], to = [33, 26]")
                         .terrain("water", "from = [15, 19], to = [22.5, 24.5]")
                         .terrain("water", "from = [25.5, 19], to = [33, 24.5]");
  const Battle battle = after_an_attack(spit, "Austrian 1st", 9, {});
  EXPECT_FALSE(battle.on_table("Austrian 1st"));
  EXPECT_THAT(battle.told(), Mentions("Austrian 1st has no way to go, and is lost."));
}

// The town, with a narrow moat against each wall that `walls` names.
Scene moated(std::string_view walls) {
  Scene scene = town_held("established = false");
  if (walls.find('N') != std::string_view::npos)
    scene.terrain("water", "from = [22, 26], to = [26, 26.3]");
  if (walls.find('E') != std::string_view::npos)
    scene.terrain("water", "from = [26, 22], to = [26.3, 26]");
  if (walls.find('W') != std::string_view::npos)
    scene.terrain("water", "from = [21.7, 22], to = [22, 26]");
  return scene;
}

TEST(Brigade, B10_AGarrisonIsNotDrivenOutOverAMoatOrThroughItsAttacker) {
  EXPECT_THAT(after_an_attack(moated("NW"), "Town", 9, {4}).told(), Mentions("by the east face"));
  const Battle trapped = after_an_attack(moated("NEW"), "Town", 9, {});
  EXPECT_FALSE(trapped.on_table("Austrian 1st"));
  EXPECT_EQ(trapped.garrison("Town"), "Bavarian 1st");
}

TEST(Brigade, B5_AGarrisonDoesNotLeaveOverAMoat) {
  Battle battle(moated("N"));
  battle.end_phase();
  EXPECT_THAT(battle.leave("Austrian 1st", kNorth), RefusedUnder("B5", "open ground"));
}

TEST(Brigade, B7_AnAttackerDoesNotLineUpAcrossWater) {
  // A stream runs into the south wall, between the attacker and the middle of the face.
  Battle battle(Scene()
                    .section("Hall", {24, 24}, "size = [10, 4]")
                    .terrain("water", "from = [21.5, 0], to = [22, 22]")
                    .red("Austrian 1st", In{"Hall"})
                    .blue("Bavarian 1st", At{19, 18}));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Hall", kSouth), Accepted());
  EXPECT_LT(battle.centre("Bavarian 1st").x, 2150);
}

}  // namespace
}  // namespace garrison::brigade
