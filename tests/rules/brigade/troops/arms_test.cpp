#include "rules/brigade/troops/arms.h"

#include "tests/rules/brigade/brigade_fixture.h"

namespace garrison::brigade {
namespace {

using testing::ElementsAre;

TEST(Brigade, B1_ABatteryCannotAttackOrEnterATown) {
  Battle battle(town_empty().blue("Guns", At{28, 24}, "battery = true"));
  EXPECT_THAT(battle.enter("Guns", "Town"), RefusedUnder("B1"));
  EXPECT_THAT(battle.attack("Guns", "Town"), RefusedUnder("B1"));
}

TEST(Brigade, B1_InfantryRoutsAtSixCasualtiesAndABatteryAtThree) {
  for (const auto& [kind, limit] : {std::pair{"battery = false", 6}, {"battery = true", 3}}) {
    Battle battle(cannonade(10, kind)
                      .red("Austrian 3rd", At{29, 15})
                      .blue("More guns", At{20, 4}, "battery = true"));
    battle.set_casualties("Austrian 1st", limit - 2);
    ASSERT_THAT(battle.fire("Guns", "Austrian 1st", {6, 6}), Accepted());
    EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_FORMED);
    ASSERT_THAT(battle.fire("More guns", "Austrian 1st", {6, 6}), Accepted());
    EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_ROUTING);

    battle.end_phase({6});
    EXPECT_THAT(battle.tested(), ElementsAre("Austrian 3rd"));
    EXPECT_FALSE(battle.on_table("Austrian 1st"));
  }
}

TEST(Brigade, B1_ABatteryCannotBeDeployedInASection) {
  Fixture game(game_from(town_held("battery = true").army(kRed, "sections = ['Town']").file()));
  EXPECT_EQ(game.give(kRed, order_from("deploy { placements { unit: 1 section: 1 } }")),
            "B1: Austrian 1st is a battery, and cannot be in a town");
}

TEST(Brigade, B1_EachArmTakesItsNumbersFromItsOwnHouseRules) {
  const Battle battle(cannonade(10).house_rules(
      "brigade_width = 4, brigade_depth = 2, infantry_move = 7, infantry_casualty_limit = 8, "
      "infantry_dice = 2, infantry_range = 5, infantry_needs = 9, "
      "battery_size = 1.5, battery_move = 3, battery_casualty_limit = 4, battery_dice = 3, "
      "battery_short_range = 10, battery_short_needs = 11, "
      "battery_long_range = 20, battery_long_needs = 12"));
  const View view = battle.view();
  const auto house = house_rules_of<HouseRules>(view.layout().scenario());
  const auto numbers_of = [&](std::string_view unit) {
    const Arm arm = arm_of(view, house, battle.part(unit));
    return std::vector{arm.width.hundredths,  arm.depth.hundredths,
                       arm.move.hundredths,   arm.casualty_limit,
                       arm.fire_dice,         arm.short_range.range.hundredths,
                       arm.short_range.needs, arm.long_range.range.hundredths,
                       arm.long_range.needs};
  };
  EXPECT_THAT(numbers_of("Austrian 1st"), ElementsAre(400, 200, 700, 8, 2, 500, 9, 500, 9));
  EXPECT_THAT(numbers_of("Guns"), ElementsAre(150, 150, 300, 4, 3, 1000, 11, 2000, 12));
}

}  // namespace
}  // namespace garrison::brigade
