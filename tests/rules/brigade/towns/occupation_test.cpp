#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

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

}  // namespace
}  // namespace garrison::brigade
