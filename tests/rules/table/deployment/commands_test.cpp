// T15 and T16: commands, and units that the scenario sets up.
#include <fmt/core.h>

#include "tests/rules/table/both_rule_sets.h"

namespace garrison {
namespace {

std::string deploy(Fixture& game, Side side, const std::string& placements) {
  return game.give(side, order_from("deploy {" + placements + "}"));
}

std::string placed(const Fixture& game, std::string_view unit, At at) {
  return fmt::format("placements {{ unit: {} at {{ x: {} y: {} }} }}", raw(game.unit(unit)),
                     at.point().x, at.point().y);
}

std::string placed(const Fixture& game, std::string_view unit, const In& in) {
  return fmt::format("placements {{ unit: {} section: {} }}", raw(game.unit(unit)),
                     raw(game.section(in.section)));
}

TEST_P(UnderBothRuleSets, T15_ACommandDeploysInItsOwnZoneAndSections) {
  Fixture game(
      game_from(scene()
                    .section("Mill", {10, 20})
                    .section("Barn", {30, 20})
                    .army(kBlue, "sections = ['Barn']")
                    .army(kBlue,
                          "commands = [{ name = 'Van', zone = { from = [0, 10], to = [12, 16] }, "
                          "sections = ['Mill'] }, { name = 'Main' }]")
                    .blue("Scouts", At{}, "command = 'Van'")
                    .blue("Foot", At{}, "command = 'Main'")
                    .file()));
  const std::string foot = placed(game, "Foot", At{24, 4});
  EXPECT_THAT(deploy(game, kBlue, foot + placed(game, "Scouts", At{6, 4})), RefusedUnder("T8"));
  EXPECT_THAT(deploy(game, kBlue, foot + placed(game, "Scouts", In{"Barn"})), RefusedUnder("T8"));
  EXPECT_THAT(deploy(game, kBlue, foot + placed(game, "Scouts", At{6, 13})), Accepted());

  const std::string scouts = placed(game, "Scouts", In{"Mill"});
  EXPECT_THAT(deploy(game, kBlue, scouts + placed(game, "Foot", At{6, 13})), RefusedUnder("T8"));
  EXPECT_THAT(deploy(game, kBlue, scouts + placed(game, "Foot", In{"Barn"})), Accepted());
}

Fixture with_blue_set_up(Scene scene) {
  return Fixture(game_from(scene.section("Mill", {10, 20})
                               .blue("Outpost", At{}, "at = [30, 20], facing = 'east'")
                               .blue("Millers", At{}, "in = 'Mill'")
                               .file()));
}

TEST_P(UnderBothRuleSets, T16_AUnitThatIsSetUpStartsThereAndIsNotDeployed) {
  Fixture game = with_blue_set_up(scene());
  EXPECT_THAT(deploy(game, kBlue, placed(game, "Outpost", At{24, 4})), RefusedUnder("T16"));
  ASSERT_THAT(deploy(game, kBlue, ""), Accepted());
  ASSERT_THAT(deploy(game, kRed, placed(game, "Picket", At{45, 45})), Accepted());
  EXPECT_EQ(game.centre("Outpost"), (At{30, 20}.point()));
  EXPECT_EQ(game.part("Outpost").footprint().facing(), 90);
  EXPECT_EQ(section_of(game.part("Millers")), game.section("Mill"));
}

TEST_P(UnderBothRuleSets, H9_TheEnemyIsNotToldWhoWasSetUpInside) {
  Fixture game = with_blue_set_up(scene());
  const auto expect_secret = [&] {
    for (const Role role : {pb::ROLE_RED, pb::ROLE_SPECTATOR}) {
      const std::string view = game.view(role).to_message().DebugString();
      EXPECT_THAT(view, testing::AllOf(testing::HasSubstr("Millers"),
                                       testing::Not(testing::HasSubstr("set_ups")),
                                       testing::Not(testing::HasSubstr("section: 1"))));
    }
    EXPECT_THAT(game.view(kBlue).to_message().DebugString(), testing::HasSubstr("section: 1"));
  };
  expect_secret();
  deploy(game, kBlue, "");
  deploy(game, kRed, placed(game, "Picket", At{45, 45}));
  expect_secret();
}

}  // namespace
}  // namespace garrison
