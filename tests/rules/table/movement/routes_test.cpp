#include "rules/table/movement/routes.h"

#include "proto/limits.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// A brigade that moves 6", at (20, 20), with the enemy far away.
Scene marching() {
  return Scene().red("Enemy", At{44, 44}).blue("Foot", At{20, 20});
}

std::vector<Point> way_taken(const Fixture& game) {
  std::vector<Point> points;
  for (const pb::Point& point : game.events().back().moved().route().points())
    points.push_back(from_message(point));
  return points;
}

TEST(Table, T3_DistanceThroughRoughOrWoodsCountsDouble) {
  for (const char* kind : {"rough", "woods"}) {
    Fixture game = marching().terrain(kind, "from = [10, 22], to = [30, 30]").start();
    EXPECT_THAT(game.move("Foot", {20, 24.01}), RefusedUnder("T3", "count as 6.02\""));
    EXPECT_THAT(game.move("Foot", {20, 24}), Accepted());
  }
}

TEST(Table, T3_OverlappingDifficultGroundCountsOnce) {
  Fixture game = marching()
                     .terrain("rough", "from = [10, 22], to = [30, 30]")
                     .terrain("woods", "from = [10, 23], to = [30, 30]")
                     .start();
  EXPECT_THAT(game.move("Foot", {20, 24}), Accepted());
}

TEST(Table, T3_ARoadCancelsTheTerrainUnderIt) {
  Fixture game = marching()
                     .terrain("woods", "from = [10, 21], to = [30, 30]")
                     .terrain("road", "from = [20, 0], to = [20, 48], width = 2")
                     .start();
  EXPECT_THAT(game.move("Foot", {20, 26}), Accepted());
}

TEST(Table, T3_WaterIsImpassableExceptByABridge) {
  Scene scene = marching().terrain("water", "from = [0, 22], to = [48, 23]");
  EXPECT_THAT(scene.start().move("Foot", {20, 24}), RefusedUnder("T4", "no way"));
  EXPECT_THAT(scene.start().move("Foot", {20, 21.5, 90}), RefusedUnder("T4", "overlap water"));

  Fixture game = scene.terrain("road", "from = [22, 10], to = [22, 30], width = 2").start();
  ASSERT_THAT(game.move("Foot", {20, 24.5}), Accepted());
  EXPECT_THAT(way_taken(game), ElementsAre(Point{2000, 2000}, Point{2150, 2150}, Point{2150, 2350},
                                           Point{2000, 2450}));
}

TEST(Table, T3_ABridgeServesAtAnyAngle) {
  for (int angle = 0; angle < 180; angle += 7) {
    const auto strip = [](int degrees, double width) {
      return "at = [24, 24], size = [" + std::to_string(width) +
             ", 30], angle = " + std::to_string(degrees);
    };
    const Point from = step({2400, 2400}, angle + 180, Length{280});
    const Point to = step({2400, 2400}, angle, Length{280});
    Fixture game = Scene()
                       .terrain("water", strip(angle + 70, 1.5))
                       .terrain("road", strip(angle, 1.5))
                       .red("Enemy", At{46, 47})
                       .blue("Foot", At{from.x / 100.0, from.y / 100.0, angle})
                       .start();
    EXPECT_THAT(game.move("Foot", {to.x / 100.0, to.y / 100.0, angle}), Accepted()) << angle;
  }
}

TEST(Table, T4_TheWayGoesRoundCornersHalfAnInchClear) {
  Fixture game = marching().section("Shed", {20.25, 22}, "size = [1.5, 1]").start();
  ASSERT_THAT(game.move("Foot", {20, 24}), Accepted());
  EXPECT_THAT(way_taken(game), ElementsAre(Point{2000, 2000}, Point{1900, 2100}, Point{1900, 2300},
                                           Point{2000, 2400}));
}

TEST(Table, T4_TheShortestWayIsTakenEvenIfAnotherCostsLess) {
  Fixture game = marching().terrain("rough", "from = [19.5, 21], to = [20.5, 24]").start();
  EXPECT_THAT(game.move("Foot", {20, 25}), RefusedUnder("T3"));
  EXPECT_THAT(game.move("Foot", {20, 25}, {{19.4, 21}, {19.4, 24}}), Accepted());
}

TEST(Table, T4_OnlyTheNearestCornersAreSearchedButAWaypointLeadsOn) {
  const auto among_ponds = [](std::size_t corners) {
    Scene scene =
        marching().house_rules("infantry_move = 24").section("Shed", {20, 36}, "size = [2, 1]");
    // All behind the troops, and all nearer than the shed.
    for (std::size_t pond = 0; pond < corners / 4; ++pond) {
      scene.terrain("water", "size = [0.5, 0.5], at = [" + std::to_string(16 + (pond % 8)) + ", " +
                                 std::to_string(17 - (pond / 8)) + "]");
    }
    return scene.start();
  };
  EXPECT_THAT(among_ponds(limits::kCornersSearched - 4).move("Foot", {20, 40}), Accepted());
  Fixture maze = among_ponds(limits::kCornersSearched);
  EXPECT_THAT(maze.move("Foot", {20, 40}), RefusedUnder("T4", "no way"));
  EXPECT_THAT(maze.move("Foot", {20, 40}, {{20, 33}}), Accepted());
}

TEST(Table, T4_FriendsCanBePassedThroughButNotStoodOn) {
  Fixture game = marching().blue("Friend", At{20, 22}).start();
  EXPECT_THAT(game.move("Foot", {20, 22.5}), RefusedUnder("T4", "overlap Friend"));
  ASSERT_THAT(game.move("Foot", {20, 26}), Accepted());
  EXPECT_EQ(way_taken(game).size(), 2);
}

TEST(Table, T4_TheEnemyMustBeGoneRoundAndLeftAnInch) {
  Fixture game = marching().red("Picket", At{20, 23}).start();
  EXPECT_THAT(game.move("Foot", {20, 26}), RefusedUnder("T4", "no way"));
  EXPECT_THAT(game.move("Foot", {20, 21.01}), RefusedUnder("T4", "less than 1\" from Picket"));
  EXPECT_THAT(game.move("Foot", {20, 21}), Accepted());
}

TEST(Table, T4_TroopsThatStartNearerThanTheClearanceMayMoveAway) {
  Fixture game = marching().house_rules("clearance = 1").section("Wall", {20, 22.5}).start();
  EXPECT_THAT(game.move("Foot", {20, 15}), Accepted());
}

TEST(Table, T4_TheFootprintMustEndOnTheTable) {
  Fixture game = Scene().red("Enemy", At{44, 44}).blue("Foot", At{3, 3}).start();
  EXPECT_THAT(game.move("Foot", {1, 3}), RefusedUnder("T4", "overhang"));
  EXPECT_THAT(game.move("Foot", {-1, 3}), RefusedUnder("T4", "off the table"));
  EXPECT_THAT(game.move("Foot", {1, 3, 90}), Accepted());
}

TEST(Table, T4_AbsurdOrdersAreRefusedWithoutHarm) {
  Fixture game = marching().start();
  const std::string part = "part: " + std::to_string(game.part("Foot").id());
  EXPECT_THAT(game.give(order_from("move { " + part + " to { x: 2147483647 y: -2147483648 } }")),
              RefusedUnder("T4"));
  EXPECT_THAT(game.give(order_from("move { " + part + " }")), HasSubstr("no destination"));
  EXPECT_THAT(game.give(order_from("move { part: 4294967295 to {} }")), HasSubstr("no troops"));
  EXPECT_THAT(game.give(pb::Order()), HasSubstr("empty"));
  EXPECT_THAT(game.move("Foot", {20, 21}, std::vector<At>(17, At{20, 20})),
              HasSubstr("16 waypoints"));
  EXPECT_THAT(game.move("Foot", {20, 21, INT32_MIN}, std::vector<At>(16, At{20, 20})), Accepted());
  EXPECT_EQ(game.part("Foot").footprint().facing(), 232);
}

TEST(Table, T4_EverywhereInTheReachShownCanBeReached) {
  const Fixture game = marching()
                           .section("House", {23, 23, 30})
                           .terrain("woods", "at = [17, 18], size = [4, 3], angle = 10")
                           .start();
  const View view = game.view(kBlue);
  // A corner of a fan is rounded, and may lie a hair beyond the true edge.
  RouteFinder ways(view, {kBlue, game.centre("Foot"), inches(6) + kRounding * 4, true});
  int corners = 0;
  const pb::Options options = game.options("Foot");
  for (const pb::Polygon& fan : options.reach()) {
    for (const pb::Point& corner : fan.corners()) {
      ++corners;
      EXPECT_TRUE(ways.to(from_message(corner))) << corner.ShortDebugString();
    }
  }
  EXPECT_GT(corners, 60);
}

}  // namespace
}  // namespace garrison
