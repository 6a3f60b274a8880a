#include "rules/table/movement/placing.h"

#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

TEST(Table, T5_TroopsGoToTheNearestSpotWhereTheyFit) {
  const Fixture game =
      Scene().red("Enemy", At{44, 44}).blue("Foot", At{20, 20}).section("House", {30, 30}).start();
  const auto placed_at = [&](Point centre) {
    const Rect wanted{centre, inches(3), inches(1)};
    return nearest_fit(game.view(), {kBlue}, {wanted, {centre.x, 2000}}).value().footprint.centre;
  };
  EXPECT_EQ(placed_at({3000, 2850}), (Point{3000, 2750}));
  EXPECT_EQ(placed_at({1000, 1000}), (Point{1000, 1000}));
}

// Where a brigade is put that wants to stand at (24, 20), on ground that friends fill up to a
// stream 1" north of it, and for `crowded` inches every other way.
std::optional<Spot> spot_beside_a_stream(int crowded, Scene scene = Scene()) {
  Fixture game = scene.terrain("water", "from = [-1, 21], to = [49, 21.25]")
                     .red("Enemy", At{44, 44})
                     .blue("Crowd", At{10, 10})
                     .start();
  game.arrange([&](Resolution& resolution) {
    const Length depth = inches(crowded + 1);
    *resolution.edit<pb::Part>(id_of(game.part("Crowd"))).mutable_footprint() =
        to_message({{2400, 2100 - depth.hundredths / 2}, inches(2 * crowded), depth});
  });
  return nearest_fit(game.view(), {kBlue}, {{{2400, 2000}, inches(3), inches(1)}, {2400, 2000}});
}

TEST(Table, T5_TroopsAreNotPlacedAcrossWaterAndAreLostWithNoRoomWithinTwelveInches) {
  EXPECT_EQ(spot_beside_a_stream(11).value().footprint.centre, (Point{2400, 850}));
  EXPECT_FALSE(spot_beside_a_stream(12));
}

TEST(Table, T5_TroopsArePlacedByWayOfABridgeIfThatIsNearer) {
  const Spot spot =
      spot_beside_a_stream(11, Scene().terrain("road", "from = [27, 18], to = [29, 24]")).value();
  EXPECT_GT(spot.footprint.centre.y, 2125);
  EXPECT_THAT(spot.way.points, testing::SizeIs(testing::Gt(2)));
}

}  // namespace
}  // namespace garrison
