#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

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

}  // namespace
}  // namespace garrison::brigade
