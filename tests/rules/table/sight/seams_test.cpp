// T2: things that touch leave no gap, at any angle and however their corners were rounded.
#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "rules/table/movement/routes.h"
#include "rules/table/sight/line_of_sight.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

// A place so far right and ahead of the table's middle for one who faces `angle`, rounded as a
// designer would write it.
At beside_the_middle(int angle, double right, double ahead) {
  const double turn = angle * std::numbers::pi / 180;
  const auto rounded = [](double inches) { return std::round(inches * 100) / 100; };
  return {rounded(24 + right * std::cos(turn) + ahead * std::sin(turn)),
          rounded(24 + ahead * std::cos(turn) - right * std::sin(turn)), angle};
}

Scene far_apart() {
  return Scene().red("Enemy", At{46, 46}).blue("Foot", At{2, 2});
}

// Two halves, each 5" by 4", with a crack between them that runs on the bearing `angle`.
Scene halves(std::string_view kind, int angle, double crack) {
  Scene scene = far_apart();
  for (const int side : {-1, 1}) {
    const At at = beside_the_middle(angle, side * (2.5 + crack / 2), 0);
    if (kind == "section") {
      scene.section(side < 0 ? "Left half" : "Right half", at, "size = [5, 4]");
    } else {
      scene.terrain(kind,
                    fmt::format("at = [{}, {}], size = [5, 4], angle = {}", at.x, at.y, angle));
    }
  }
  return scene;
}

// Whether any of some lines that run along the crack, or just askew of it, is a line of sight.
bool is_seen_along(const Scene& scene, int angle) {
  const Fixture game = scene.start();
  SightEnd viewer;
  SightEnd target;
  for (const double right : {-0.02, -0.01, 0.0, 0.01, 0.02}) {
    viewer.points.push_back(beside_the_middle(angle, right, -8).point());
    target.points.push_back(beside_the_middle(angle, right, 8).point());
  }
  return sees(game.view(), viewer, target);
}

TEST(Table, T6_NoSightPassesBetweenSectionsOrWoodsThatTouch) {
  for (int angle = 0; angle < 90; ++angle) {
    for (const char* kind : {"section", "woods"}) {
      EXPECT_FALSE(is_seen_along(halves(kind, angle, 0.01), angle)) << kind << " at " << angle;
    }
  }
}

TEST(Table, T6_ACrackOfATenthOfAnInchIsClosedAndHalfAnInchIsOpen) {
  for (const char* kind : {"section", "woods"}) {
    EXPECT_FALSE(is_seen_along(halves(kind, 30, 0.1), 30)) << kind;
    EXPECT_TRUE(is_seen_along(halves(kind, 30, 0.5), 30)) << kind;
  }
}

TEST(Table, T6_NoSightPassesBetweenTroopsAndWhatTheyTouch) {
  const auto beside = [](double right) { return beside_the_middle(45, right, 0); };
  const Scene one = far_apart().blue("Left", beside(-1.52));
  EXPECT_TRUE(is_seen_along(one, 45));
  EXPECT_FALSE(is_seen_along(Scene(one).blue("Right", beside(1.52)), 45));
  EXPECT_FALSE(is_seen_along(Scene(one).section("House", beside(2.02)), 45));
}

TEST(Table, T6_NoSightPassesBetweenWoodsAndTheWallThatTheyTouch) {
  EXPECT_FALSE(is_seen_along(
      far_apart().section("House", {21.98, 24}).terrain("woods", "at = [26.02, 24], size = [4, 4]"),
      0));
}

TEST(Table, T6_NoSightPassesBetweenSectionsThatTouchAtACorner) {
  const Scene corners = far_apart().section("West", {22, 26}).section("East", {26, 22});
  for (const int angle : {10, 45, 80}) EXPECT_FALSE(is_seen_along(corners, angle)) << angle;
}

TEST(Table, T6_TroopsInAnInnerCornerOrAlongAWallAreStillSeen) {
  const Fixture game = far_apart().section("West", {22, 26}).section("East", {26, 22}).start();
  const auto sees_from = [&](Point eye, Point point) {
    return sees(game.view(), {.points = {eye}}, {.points = {point}});
  };
  EXPECT_TRUE(sees_from({1600, 1600}, {2400, 2400}));
  EXPECT_TRUE(sees_from({1000, 2801}, {3000, 2801}));
}

TEST(Table, T4_NoMarchSlipsBetweenThingsThatTouch) {
  for (int angle = 0; angle < 90; angle += 3) {
    const auto route_across = [angle](std::string_view kind, double from) {
      const Fixture game = halves(kind, angle, 0.04).start();
      return RouteFinder(game.view(),
                         {kBlue, beside_the_middle(angle, 0, from).point(), inches(10)})
          .to(beside_the_middle(angle, 0, 3).point());
    };
    // Troops that start nearer than the clearance may move, but not through the crack.
    for (const double from : {-3.0, -2.01}) {
      EXPECT_FALSE(route_across("section", from)) << angle;
      EXPECT_FALSE(route_across("water", from)) << angle;
    }
    EXPECT_NEAR(route_across("rough", -2.5).value().cost.hundredths, 950, 5) << angle;
  }
}

}  // namespace
}  // namespace garrison
