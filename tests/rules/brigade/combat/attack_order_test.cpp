#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

TEST(Brigade, B7_OneBrigadeAFaceAndTwoASection) {
  Battle battle(town_held().blue("Bavarian 3rd", At{28, 20}));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town", kSouth), Accepted());
  EXPECT_EQ(battle.centre("Bavarian 1st"), (Point{2400, 2150}));
  EXPECT_THAT(battle.attack("Bavarian 3rd", "Town", kSouth), RefusedUnder("B7", "that face"));
  EXPECT_THAT(battle.attack("Bavarian 2nd", "Town", kEast), RefusedUnder("B7", "cannot reach"));
  ASSERT_THAT(battle.attack("Bavarian 3rd", "Town"), Accepted());
  EXPECT_THAT(battle.told(), Mentions("on the east face"));
  EXPECT_THAT(battle.attack("Bavarian 2nd", "Town"), RefusedUnder("B7", "no more than 2"));
}

TEST(Brigade, B7_IfTheSectionProvesEmptyTheFirstDeclaredEnters) {
  Battle battle(town_empty().blue("Bavarian 3rd", At{28, 20}));
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Town"), Accepted());
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  EXPECT_THAT(battle.enter("Bavarian 3rd", "Town"), RefusedUnder("B7"));
  EXPECT_EQ(battle.garrison("Town"), "");
  battle.end_phase();
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 2nd");
  EXPECT_EQ(battle.morale("Bavarian 2nd"), pb::MORALE_FORMED);
  battle.end_phase();
  EXPECT_THAT(battle.attack("Bavarian 1st", "Town"), RefusedUnder("B7", "your own"));
}

TEST(Brigade, B7_CombatsAreFoughtInTheOrderDeclared) {
  Battle battle(town_held().red("Austrian 2nd", At{12, 24, 90}));
  ASSERT_THAT(battle.attack("Bavarian 2nd", "Austrian 2nd"), Accepted());
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  battle.end_phase({3, 4, 2, 2});
  EXPECT_THAT(
      battle.told(),
      Mentions("Bavarian 2nd (score 0) against Austrian 2nd (score 0): rolls 3+4 = 7, a draw."));
  EXPECT_THAT(battle.told(),
              Mentions("Bavarian 1st (score 0) against Austrian 1st (score 2), established: "
                       "Austrian 1st rolls 2+2 and adds 2 = 6, a draw."));
}

}  // namespace
}  // namespace garrison::brigade
