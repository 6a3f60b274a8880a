#include "rules/table/sight/line_of_sight.h"

#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

// The viewer's front is at (20, 10.5), and the target spans 18.5 to 21.5 at y = 30.
Scene looking_north() {
  return Scene().blue("Viewer", At{20, 10}).red("Target", At{20, 30});
}

bool is_seen(const Scene& scene, int height = 0) {
  const Fixture game = scene.start();
  SightEnd eye = eye_of(game.part("Viewer"));
  eye.height = height;
  const bool seen = sees(game.view(), eye, outline_of(game.part("Target")));
  EXPECT_EQ(sees(game.view(), outline_of(game.part("Target")), eye), seen);
  return seen;
}

TEST(Table, T6_SectionsAndOtherTroopsBlockSight) {
  EXPECT_TRUE(is_seen(looking_north()));
  EXPECT_FALSE(is_seen(looking_north().section("House", {20, 20})));
  EXPECT_FALSE(is_seen(looking_north().blue("Friend", At{20, 20})));
  EXPECT_FALSE(is_seen(looking_north().red("Enemy", At{20, 20})));
}

TEST(Table, T6_OneCornerOfTheTargetIsEnough) {
  EXPECT_TRUE(is_seen(looking_north().section("House", {18.5, 20})));
  EXPECT_FALSE(is_seen(looking_north().section("House", {19, 20})));
}

TEST(Table, T6_SightStartsAtTheFrontEdgeUnlessTheViewerSeesAllRound) {
  const Fixture game = looking_north().start();
  EXPECT_THAT(eye_of(game.part("Viewer")).points, testing::ElementsAre(Point{2000, 1050}));
  EXPECT_THAT(eye_of(game.part("Viewer"), true).points, testing::ElementsAre(Point{2000, 1000}));
}

TEST(Table, T3_SightPassesThroughTwoInchesOfWoods) {
  EXPECT_TRUE(is_seen(looking_north().terrain("woods", "from = [0, 20], to = [48, 22]")));
  EXPECT_FALSE(is_seen(looking_north().terrain("woods", "from = [0, 20], to = [48, 22.02]")));
  EXPECT_TRUE(is_seen(looking_north()
                          .terrain("woods", "from = [0, 20], to = [48, 28]")
                          .terrain("road", "from = [20, 0], to = [20, 48], width = 1")));
  EXPECT_TRUE(is_seen(looking_north().terrain("rough", "from = [0, 12], to = [48, 28]")));
}

TEST(Table, T6_AViewerAloftSeesAndIsSeenOverEverythingLower) {
  const Scene troops = looking_north().blue("Friend", At{20, 20});
  const Scene woods = looking_north().terrain("woods", "from = [0, 15], to = [48, 25]");
  const Scene house = looking_north().section("House", {20, 20}, "size = [4, 4], storeys = 2");
  EXPECT_TRUE(is_seen(troops, 1));
  EXPECT_FALSE(is_seen(woods, 1));
  EXPECT_TRUE(is_seen(woods, 2));
  EXPECT_FALSE(is_seen(house, 2));
  EXPECT_TRUE(is_seen(house, 3));
}

}  // namespace
}  // namespace garrison
