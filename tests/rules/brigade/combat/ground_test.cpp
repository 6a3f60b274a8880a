// T11 to T13 under the brigade rules.
#include <fmt/core.h>

#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

// The Bavarians stand at y = 20, and the Austrians' front is at y = 23.5.
std::vector<std::string> scores_with(const std::string& kind, const std::string& place) {
  return Battle(open_field().terrain(kind, place))
      .scores("Bavarian 1st", "Austrian 1st", pb::FACE_FRONT);
}

TEST(Brigade, T11_TroopsAttackedFromLowerGroundAddOne) {
  EXPECT_THAT(scores_with("hill", "from = [10, 22], to = [38, 30]"),
              ElementsAre("Bavarian 1st:", "Austrian 1st: higher ground +1"));
  EXPECT_THAT(scores_with("hill", "from = [10, 18], to = [38, 30]"),
              ElementsAre("Bavarian 1st:", "Austrian 1st:"));
  EXPECT_THAT(scores_with("hill", "from = [10, 18], to = [38, 21]"),
              ElementsAre("Bavarian 1st:", "Austrian 1st:"));
}

TEST(Brigade, T11_SoDoesAGarrisonAndItCountsInTheFight) {
  Battle battle(town_held().terrain("hill", "from = [21, 21], to = [27, 27]"));
  ASSERT_THAT(battle.attack("Bavarian 1st", "Town"), Accepted());
  battle.end_phase({2, 2});
  EXPECT_THAT(battle.told(), Mentions("against Austrian 1st (score 3)"));
}

TEST(Brigade, T12_TroopsJustBehindAnObstacleAddOneAgainstAnAttackAcrossIt) {
  EXPECT_THAT(scores_with("hedge", "from = [10, 23.2], to = [38, 23.2]"),
              ElementsAre("Bavarian 1st:", "Austrian 1st: behind an obstacle +1"));
  EXPECT_THAT(scores_with("hedge", "from = [10, 21], to = [38, 21]"),
              ElementsAre("Bavarian 1st:", "Austrian 1st:"));
  EXPECT_THAT(scores_with("hedge", "from = [10, 25], to = [38, 25]"),
              ElementsAre("Bavarian 1st:", "Austrian 1st:"));
}

TEST(Brigade, T12_T13_AnObstacleGivesCoverFromFireBeyondItAndAStreamNone) {
  // The target's near edge is at y = 14.5.
  const auto more_needed = [](const std::string& kind, double y, bool in_woods = false) {
    Scene scene = cannonade(10).terrain(kind, fmt::format("from = [10, {0}], to = [38, {0}]", y));
    if (in_woods) scene.terrain("woods", "from = [20, 14.4], to = [28, 18]");
    return Battle(scene).needs("Guns", "Austrian 1st") -
           Battle(cannonade(10)).needs("Guns", "Austrian 1st");
  };
  EXPECT_EQ(more_needed("wall", 14), 1);
  EXPECT_EQ(more_needed("fence", 13.5), 1);
  EXPECT_EQ(more_needed("fence", 13.2), 0);
  EXPECT_EQ(more_needed("fence", 16), 0);
  EXPECT_EQ(more_needed("stream", 14), 0);
  EXPECT_EQ(more_needed("hedge", 14, true), 1);
}

TEST(Brigade, T13_AnAttackAcrossAStreamHasOneLess) {
  EXPECT_THAT(scores_with("stream", "from = [10, 22], to = [38, 22]"),
              ElementsAre("Bavarian 1st: across a stream -1", "Austrian 1st:"));
  const Battle bridged(open_field()
                           .terrain("stream", "from = [10, 22], to = [38, 22]")
                           .terrain("road", "path = [[24, 0], [24, 48]]"));
  EXPECT_THAT(bridged.scores("Bavarian 1st", "Austrian 1st"),
              ElementsAre("Bavarian 1st:", "Austrian 1st:"));
}

}  // namespace
}  // namespace garrison::brigade
