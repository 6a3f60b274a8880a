#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

// The rulebook's example, "An attack that goes wrong".
TEST(Brigade, B11_B13_B16_AnAttackThatGoesWrong) {
  Battle battle(town_held().red("Austrian 2nd", At{26, 29, 180}).blue("Bavarian 3rd", At{29, 18}));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town", kSouth), Accepted());
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Town", kWest), Accepted());

  // The last die is the Austrian garrison's attempt to rally, as their move begins.
  battle.end_phase({6, 5, 1, 2, 6, 1, 1, 1});

  EXPECT_THAT(battle.told(pb::ROLE_SPECTATOR),
              Mentions("Bavarian 1st (score 0) against Austrian 1st (score 0), attacked on two "
                       "faces: rolls 6+5 = "
                       "11, the garrison routs."));
  EXPECT_THAT(battle.told(pb::ROLE_SPECTATOR), Mentions("rolls 1+2 = 3, the attacker routs."));
  EXPECT_THAT(battle.tested(),
              testing::ElementsAre("Austrian 2nd", "Bavarian 1st", "Bavarian 3rd", "Austrian 1st"));
  EXPECT_THAT(battle.told(), Mentions("Bavarian 3rd tests for the rout of Bavarian 1st"));
  for (const char* routed : {"Austrian 1st", "Bavarian 1st", "Bavarian 2nd", "Bavarian 3rd"}) {
    EXPECT_EQ(battle.morale(routed), pb::MORALE_ROUTING) << routed;
  }
  EXPECT_EQ(battle.morale("Austrian 2nd"), pb::MORALE_FORMED);
  EXPECT_EQ(battle.garrison("Town"), "");
}

}  // namespace
}  // namespace garrison::brigade
