#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

TEST(Brigade, B16_AWinnerMovesInFirstWithItsCountAtZero) {
  Battle battle = attacked_on_two_faces();
  battle.end_phase({3, 4, 4, 5, 4});
  EXPECT_EQ(battle.garrison("Town"), "Bavarian 2nd");
  EXPECT_EQ(battle.part("Bavarian 2nd").brigade().occupation(), 0);
}

TEST(Brigade, B16_AShakenWinnerLeavesTheSectionEmpty) {
  Battle battle = attacked_on_two_faces();
  // The winner is shaken by its partner's rout; then the garrison fails to rally.
  battle.end_phase({4, 5, 1, 2, 4, 4});
  EXPECT_EQ(battle.morale("Bavarian 1st"), pb::MORALE_SHAKEN);
  EXPECT_EQ(battle.garrison("Town"), "");
}

TEST(Brigade, B16_TheLogSaysWhoHoldsASectionAfterEveryFight) {
  const auto told_after = [](const Rolls& rolls) {
    Battle battle = attacked_on_two_faces();
    battle.end_phase(rolls);
    return battle.told(pb::ROLE_SPECTATOR);
  };
  EXPECT_THAT(told_after({3, 4, 3, 4}), Mentions("Austrian 1st still holds Town."));
  EXPECT_THAT(told_after({3, 4, 4, 5, 4}), Mentions("Bavarian 2nd takes possession of Town."));
  EXPECT_THAT(told_after({4, 5, 1, 2, 4, 4}), Mentions("Town is left empty."));
}

}  // namespace
}  // namespace garrison::brigade
