#include <fmt/core.h>

#include <set>

#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

using testing::HasSubstr;

// Red has the units 1 and 2, and may use the sections 1 and 2. Blue has unit 3.
Fixture before_deployment() {
  return Fixture(game_from(
      Scene()
          .section("Inn", {10, 30})
          .section("Mill", {20, 30})
          .section("Farm", {30, 20})
          .red("Foot", At{})
          .red("Guard", At{})
          .blue("Enemy", At{})
          .army(kRed, "name = 'Austrians'\nbriefing = 'Hold.'\nsections = ['Inn', 'Mill']")
          .army(kBlue, "briefing = 'Attack.'")
          .file()));
}

pb::Order deploying(const std::string& first,
                    const std::string& second = "at { x: 3000 y: 4400 }") {
  return order_from(fmt::format(
      "deploy {{ placements {{ unit: 1 {} }} placements {{ unit: 2 {} }} }}", first, second));
}

pb::Order blue_deploying() {
  return order_from("deploy { placements { unit: 3 at { x: 2400 y: 400 } } }");
}

TEST(Table, T7_EachSideHasANameAndAPrivateBriefing) {
  const Fixture game = before_deployment();
  EXPECT_EQ(game.game().layout().name(kRed), "Austrians");
  EXPECT_THAT(game.view(kRed).to_message().DebugString(),
              testing::AllOf(HasSubstr("Hold."), testing::Not(HasSubstr("Attack."))));
  EXPECT_THAT(game.view().to_message().DebugString(),
              testing::AllOf(HasSubstr("Hold."), HasSubstr("Attack.")));
  EXPECT_THAT(game.view(pb::ROLE_SPECTATOR).to_message().DebugString(),
              testing::Not(HasSubstr("Hold.")));
}

TEST(Table, T7_ATurnIsOneGoForEachSide) {
  Fixture game = Scene().red("Foot", At{10, 40}).blue("Enemy", At{10, 10}).start();
  for (const auto& [turn, side] : {std::pair{1, kBlue}, {1, kRed}, {2, kBlue}}) {
    EXPECT_EQ(game.state().status().turn(), turn);
    EXPECT_THAT(game.state().status().awaited(), testing::ElementsAre(side));
    EXPECT_THAT(game.give(enemy_of(side), order_from("end_phase {}")), HasSubstr("not your turn"));
    game.end_phase();
  }
}

TEST(Table, T8_TroopsInTheOpenAreShownOnlyWhenBothSidesAreReady) {
  Fixture game = before_deployment();
  ASSERT_THAT(game.give(kRed, deploying("section: 1")), Accepted());
  EXPECT_TRUE(game.view(kBlue).parts().empty());
  EXPECT_THAT(game.give(kRed, order_from("end_phase {}")), RefusedUnder("T8"));

  ASSERT_THAT(game.give(kBlue, blue_deploying()), Accepted());
  EXPECT_THAT(game.view(kBlue).parts_of(kRed), testing::ElementsAre(id_of(game.part("Guard"))));
  EXPECT_EQ(game.part("Guard").footprint().facing(), 180);
  EXPECT_THAT(game.give(kBlue, blue_deploying()), RefusedUnder("T8", "over"));
}

TEST(Table, T8_ASideMayChangeItsDeploymentUnseenWhileItWaits) {
  Fixture game = before_deployment();
  ASSERT_THAT(game.give(kRed, deploying("section: 1")), Accepted());
  const State before = game.state();
  ASSERT_THAT(game.give(kRed, deploying("section: 2")), Accepted());
  EXPECT_EQ(section_of(game.part("Foot")), game.section("Mill"));
  EXPECT_THAT(game.told(pb::ROLE_BLUE), testing::IsEmpty());
  for (const Change& change : changes_between(before, game.state()))
    EXPECT_FALSE(change.told.has(pb::ROLE_BLUE));
}

TEST(Table, T8_TheWholeRosterGoesInItsOwnZonesAndSections) {
  Fixture game = before_deployment();
  EXPECT_THAT(game.give(kRed, deploying("section: 3")), RefusedUnder("T8", "Farm"));
  EXPECT_THAT(game.give(kRed, deploying("at { x: 1000 y: 4040 }")), RefusedUnder("T8", "zone"));
  EXPECT_THAT(game.give(kRed, deploying("at { x: 3100 y: 4400 }")),
              RefusedUnder("T4", "overlap Foot"));
  EXPECT_THAT(game.give(kRed, deploying("")), RefusedUnder("T8", "needs a section or a point"));
  EXPECT_THAT(game.give(kRed, deploying("section: 1 models: 2")),
              RefusedUnder("T8", "more models"));
  EXPECT_THAT(game.give(kRed, deploying("section: 9")), HasSubstr("no section"));
  EXPECT_THAT(game.give(kRed, blue_deploying()), HasSubstr("your roster has no unit"));
  EXPECT_THAT(game.give(kRed, order_from("deploy { placements { unit: 1 section: 1 } }")),
              RefusedUnder("T8", "Guard"));
  EXPECT_THAT(game.give(kRed, deploying("at { x: 1000 y: 4050 }")), Accepted());
}

TEST(Table, T8_TheSuggestionIsDrawnAtRandom) {
  const auto game = stock_game("market-town");
  const View view = game->view(game->opening(), pb::ROLE_RED);
  std::set<std::pair<std::uint32_t, std::uint32_t>> units_in_sections;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const pb::Order order = game->options(view, PartId::kNone, random).options(0).order();
    ASSERT_TRUE(game->check(view, order));
    for (const pb::Placement& placement : order.deploy().placements()) {
      if (placement.has_section()) units_in_sections.emplace(placement.unit(), placement.section());
    }
  }
  EXPECT_EQ(units_in_sections.size(), 4 * 7);
}

}  // namespace
}  // namespace garrison
