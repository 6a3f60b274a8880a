#include "rules/table/movement/placing.h"

#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

TEST(Table, T5_TroopsGoToTheNearestSpotWhereTheyFit) {
  const Fixture game =
      Scene().red("Enemy", At{44, 44}).blue("Foot", At{20, 20}).section("House", {30, 30}).start();
  const Rect wanted{{3000, 2850}, inches(3), inches(1)};
  EXPECT_EQ(nearest_fit(game.view(), {kBlue}, wanted), wanted.moved_to({3000, 2750}));
  EXPECT_EQ(nearest_fit(game.view(), {kBlue}, wanted.moved_to({1000, 1000})),
            wanted.moved_to({1000, 1000}));
}

TEST(Table, T5_TroopsWithNoRoomWithinTwelveInchesAreLost) {
  const auto after_routing_from = [](double y) {
    Fixture game = Scene()
                       .terrain("water", "from = [0, 9], to = [48, 39]")
                       .section("Island", {24, y})
                       .red("Garrison", In{"Island"}, "class = 'C'")
                       .red("Reserve", At{44, 47})
                       .blue("Foot", At{24, 1})
                       .start();
    game.arrange([&](Resolution& resolution) {
      resolution.edit<pb::Part>(id_of(game.part("Garrison")))
          .mutable_brigade()
          ->set_morale(pb::MORALE_SHAKEN);
    });
    game.end_phase({1});
    return game;
  };
  // The garrison comes out 2.5" north of the section's centre and runs 6"; it needs to be at 39.5
  // to fit.
  EXPECT_EQ(after_routing_from(19).centre("Garrison"), (Point{2400, 3950}));
  const Fixture lost = after_routing_from(18.75);
  EXPECT_FALSE(lost.on_table("Garrison"));
  EXPECT_THAT(lost.told(), Mentions("nowhere to stand"));
}

}  // namespace
}  // namespace garrison
