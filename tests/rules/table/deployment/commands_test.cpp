// T15 and T16: commands, and units that the scenario sets up.
#include <fmt/core.h>

#include <map>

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
                    .section("Mill", {10, 20}, house_keys(GetParam()))
                    .section("Barn", {30, 20}, house_keys(GetParam()))
                    .army(kBlue, "sections = ['Barn']")
                    .army(kBlue,
                          "commands = [{ name = 'Van', zone = { from = [0, 10], to = [12, 16] }, "
                          "sections = ['Mill'] }, { name = 'Main' }]")
                    .blue("Scouts", At{}, "command = 'Van'")
                    .blue("Foot", At{}, "command = 'Main'")
                    .file()));
  const std::string foot = placed(game, "Foot", At{24, 4});
  EXPECT_THAT(deploy(game, kBlue, foot + placed(game, "Scouts", At{6, 4})), RefusedUnder("T15"));
  EXPECT_THAT(deploy(game, kBlue, foot + placed(game, "Scouts", In{"Barn"})), RefusedUnder("T15"));
  EXPECT_THAT(deploy(game, kBlue, foot + placed(game, "Scouts", At{6, 13})), Accepted());

  const std::string scouts = placed(game, "Scouts", In{"Mill"});
  EXPECT_THAT(deploy(game, kBlue, scouts + placed(game, "Foot", At{6, 13})), RefusedUnder("T15"));
  EXPECT_THAT(deploy(game, kBlue, scouts + placed(game, "Foot", In{"Barn"})), Accepted());
}

TEST_P(UnderBothRuleSets, T15_CommandsThatShareAZoneAreSuggestedSideBySide) {
  Scene three_commands =
      scene().army(kBlue, "commands = [{ name = 'C0' }, { name = 'C1' }, { name = 'C2' }]");
  for (int unit = 0; unit < 9; ++unit) {
    three_commands.blue(
        fmt::format("Unit {}", unit), At{},
        fmt::format("command = 'C{}'{}", unit % 3, is_brigade() ? "" : ", models = 5"));
  }
  const Fixture game(game_from(three_commands.file()));
  Random random(15);
  for (int draw = 0; draw < 5; ++draw) {
    const pb::Options options = game.game().options(game.view(kBlue), PartId::kNone, random);
    std::map<int, std::uint32_t> from_the_west;
    for (const pb::Placement& each : options.options(0).order().deploy().placements())
      from_the_west[each.at().x()] = game.game().layout().unit(UnitId{each.unit()}).command();
    EXPECT_TRUE(std::ranges::is_sorted(from_the_west, {}, [](const auto& each) {
      return each.second;
    })) << testing::PrintToString(from_the_west);
  }
}

Fixture with_blue_set_up(Scene scene, const std::string& rules) {
  return Fixture(game_from(scene.section("Mill", {10, 20}, house_keys(rules))
                               .blue("Outpost", At{}, "at = [30, 20], facing = 'east'")
                               .blue("Millers", At{}, "in = 'Mill'")
                               .file()));
}

TEST_P(UnderBothRuleSets, T16_AUnitThatIsSetUpStartsThereAndIsNotDeployed) {
  Fixture game = with_blue_set_up(scene(), GetParam());
  EXPECT_THAT(deploy(game, kBlue, placed(game, "Outpost", At{24, 4})), RefusedUnder("T16"));
  ASSERT_THAT(deploy(game, kBlue, ""), Accepted());
  ASSERT_THAT(deploy(game, kRed, placed(game, "Picket", At{45, 45})), Accepted());
  EXPECT_EQ(game.centre("Outpost"), (At{30, 20}.point()));
  EXPECT_EQ(game.part("Outpost").footprint().facing(), 90);
  EXPECT_EQ(section_of(game.part("Millers")), game.section("Mill"));
}

TEST_P(UnderBothRuleSets, H9_TheEnemyIsNotToldWhoWasSetUpInside) {
  Fixture game = with_blue_set_up(scene(), GetParam());
  const auto pieces_of = [&game](Role role) {
    pb::View view = game.view(role).to_message();
    view.clear_scenario();
    return view.DebugString();
  };
  const auto expect_secret = [&] {
    for (const Role role : kRoles) {
      const bool is_told = pieces_of(role).find("section: 1") != std::string::npos;
      EXPECT_EQ(is_told, may_know(role, kBlue)) << name_of(role);
      EXPECT_FALSE(game.view(role).to_message().scenario().blue().has_timetable());
    }
  };
  expect_secret();
  deploy(game, kBlue, "");
  deploy(game, kRed, placed(game, "Picket", At{45, 45}));
  expect_secret();
}

}  // namespace
}  // namespace garrison
