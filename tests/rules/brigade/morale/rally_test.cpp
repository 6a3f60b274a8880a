#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

TEST(Brigade, B15_APassAtRallyImprovesOneStep) {
  Battle battle(without_modifiers());
  battle.set_morale("Austrian 1st", pb::MORALE_ROUTING);
  battle.end_phase({4});
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_SHAKEN);
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 2400}));
  battle.end_phase();
  battle.end_phase({4});
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_DISORDERED);
}

TEST(Brigade, B15_ARouterThatFailsRunsSixInchesHomeAndIsLostOffTheTable) {
  Battle battle(Scene()
                    .red("Austrian 1st", At{24, 37})
                    .red("Austrian 2nd", At{4, 44})
                    .blue("Bavarian 1st", At{4, 4}));
  battle.set_morale("Austrian 1st", pb::MORALE_ROUTING);
  battle.end_phase({4});
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 4300}));
  battle.end_phase();
  battle.end_phase({4});
  EXPECT_FALSE(battle.on_table("Austrian 1st"));
}

TEST(Brigade, B15_AShakenBrigadeThatRoutsAtRallyStartsAChainAtOnce) {
  Battle battle(open_field("class = 'C'").red("Austrian 2nd", At{29, 24}));
  battle.set_morale("Austrian 1st", pb::MORALE_SHAKEN);
  battle.end_phase({1, 6});
  EXPECT_THAT(battle.tested(), ElementsAre("Austrian 1st", "Austrian 2nd"));
  EXPECT_EQ(battle.centre("Austrian 1st"), (Point{2400, 3000}));
}

TEST(Brigade, B15_ADisorderedBrigadeFormsAgainIfGivenNoOrder) {
  Battle battle(town_empty());
  for (const char* name : {"Bavarian 1st", "Bavarian 2nd", "Austrian 1st"})
    battle.set_morale(name, pb::MORALE_DISORDERED);
  ASSERT_THAT(battle.move("Bavarian 2nd", {17, 24}), Accepted());
  battle.end_phase();
  EXPECT_EQ(battle.morale("Bavarian 1st"), pb::MORALE_FORMED);
  EXPECT_EQ(battle.morale("Bavarian 2nd"), pb::MORALE_DISORDERED);
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_DISORDERED);
}

}  // namespace
}  // namespace garrison::brigade
