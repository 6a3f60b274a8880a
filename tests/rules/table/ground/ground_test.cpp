// T10 to T13, as they bear on moving and seeing.
#include "rules/table/sight/line_of_sight.h"
#include "tests/rules/table/both_rule_sets.h"

namespace garrison {
namespace {

constexpr const char* kAcrossTheTable = "path = [[0, 12], [20, 12], [48, 12]]";

bool see_each_other(const Scene& scene, At one, At other) {
  const Fixture game = Scene(scene).blue("One", one).blue("Other", other).start();
  const bool seen =
      sees(game.view(), eye_of(game.part("One"), true), outline_of(game.part("Other")));
  EXPECT_EQ(sees(game.view(), eye_of(game.part("Other"), true), outline_of(game.part("One"))),
            seen);
  return seen;
}

TEST_P(UnderBothRuleSets, T10_AWindingRiverIsCrossedOnlyByItsBridge) {
  const Fixture game = scene()
                           .terrain("river", "path = [[0, 12], [20, 12], [30, 16], [48, 16]]")
                           .terrain("road", "path = [[5, 0], [5, 20], [9, 48]], width = 5")
                           .blue("At the bridge", At{5, 10})
                           .blue("Downstream", At{40, 14})
                           .start();
  EXPECT_TRUE(can_move(game, "At the bridge", {5, 14}));
  EXPECT_FALSE(can_move(game, "Downstream", {40, 18}));
}

TEST_P(UnderBothRuleSets, T10_TheBayOfAnOutlineIsOpenGround) {
  const Fixture game =
      scene()
          .terrain("water",
                   "outline = [[14, 12], [20, 12], [20, 18], [28, 18], [28, 12], [34, 12], "
                   "[34, 24], [14, 24]]")
          .blue("Foot", At{24, 11})
          .start();
  EXPECT_TRUE(can_move(game, "Foot", {24, 16}));
  EXPECT_FALSE(can_move(game, "Foot", {19.5, 13}));
}

TEST_P(UnderBothRuleSets, T11_AHillHidesThoseBelowItsTopFromEachOther) {
  const Scene hill = scene().terrain("hill", "from = [10, 14], to = [38, 20]");
  EXPECT_FALSE(see_each_other(hill, {24, 10}, {24, 24}));
  EXPECT_TRUE(see_each_other(hill, {24, 10}, {24, 19}));
  EXPECT_TRUE(see_each_other(hill, {5, 10}, {5, 24}));
}

TEST_P(UnderBothRuleSets, T11_TroopsOnAHillSeeOverWhatIsLower) {
  const auto seen_over = [](int own_height, const std::string& kind, const std::string& more) {
    return see_each_other(scene()
                              .terrain("hill", "from = [10, 4], to = [38, 12], height = " +
                                                   std::to_string(own_height))
                              .terrain(kind, "from = [10, 14], to = [38, 20]" + more),
                          {24, 10}, {24, 24});
  };
  EXPECT_TRUE(seen_over(2, "hill", ", height = 1"));
  EXPECT_TRUE(seen_over(2, "hill", ", height = 2"));
  EXPECT_FALSE(seen_over(2, "hill", ", height = 3"));
  EXPECT_TRUE(seen_over(3, "woods", ""));
}

TEST_P(UnderBothRuleSets, T11_ASectionOnAHillIsThatMuchHigher) {
  const Scene town = scene()
                         .terrain("hill", "from = [10, 4], to = [38, 12], height = 2")
                         .section("Barn", {24, 17}, "size = [6, 4]");
  EXPECT_TRUE(see_each_other(town, {24, 10}, {24, 26}));
  EXPECT_FALSE(
      see_each_other(Scene(town).terrain("hill", "from = [18, 14], to = [30, 20], height = 2"),
                     {24, 10}, {24, 26}));
}

TEST_P(UnderBothRuleSets, T11_AHillCostsNothingToClimb) {
  const Fixture game = scene()
                           .terrain("hill", "from = [10, 11], to = [38, 30], height = 3")
                           .blue("Foot", At{24, 10})
                           .start();
  EXPECT_TRUE(can_move(game, "Foot", {24, 10 + full_move()}));
}

TEST_P(UnderBothRuleSets, T12_T13_EachCrossingCostsHalfOfAFullMove) {
  for (const char* kind : {"wall", "hedge", "fence", "stream"}) {
    const Fixture game = scene().terrain(kind, kAcrossTheTable).blue("Foot", At{20, 10.5}).start();
    EXPECT_TRUE(can_move(game, "Foot", {20, 10.5 + (full_move() / 2)})) << kind;
    EXPECT_FALSE(can_move(game, "Foot", {20, 10.6 + (full_move() / 2)})) << kind;
  }
}

TEST_P(UnderBothRuleSets, T12_T13_ARoadMakesAGap) {
  for (const char* kind : {"wall", "stream"}) {
    const Fixture game = scene()
                             .terrain(kind, kAcrossTheTable)
                             .terrain("road", "path = [[24, 0], [24, 48]]")
                             .blue("Foot", At{24, 10})
                             .start();
    EXPECT_TRUE(can_move(game, "Foot", {24, 10 + full_move()})) << kind;
  }
}

TEST_P(UnderBothRuleSets, T12_WheeledTroopsCrossAHedgeButNoWall) {
  const auto can_cross = [](const char* kind) {
    return can_move(
        scene()
            .terrain(kind, kAcrossTheTable)
            .blue("Guns", At{24, 11.2}, is_brigade() ? "arm = 'battery'" : "weapon = 'cannon'")
            .start(),
        "Guns", {24, 12.8});
  };
  EXPECT_TRUE(can_cross("hedge"));
  EXPECT_FALSE(can_cross("wall"));
}

TEST_P(UnderBothRuleSets, T12_AnObstacleBlocksNoSight) {
  EXPECT_TRUE(see_each_other(scene().terrain("wall", kAcrossTheTable), {24, 8}, {24, 20}));
}

}  // namespace
}  // namespace garrison
