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
                       arm.move.hundredths,   arm.fighting.casualty_limit,
                       arm.fire_dice,         arm.short_range.range.hundredths,
                       arm.short_range.needs, arm.long_range.range.hundredths,
                       arm.long_range.needs};
  };
  EXPECT_THAT(numbers_of("Austrian 1st"), ElementsAre(400, 200, 700, 8, 2, 500, 9, 500, 9));
  EXPECT_THAT(numbers_of("Guns"), ElementsAre(150, 150, 300, 4, 3, 1000, 11, 2000, 12));
}

// Its move, the casualty that breaks it, its retirement, its run and its bonus for charging.
std::vector<int> row_of(const std::string& name, const std::string& own_arms = "") {
  const Battle battle(open_field("arm = '" + name + "'").top_level(own_arms));
  const View view = battle.view();
  const Arm arm = arm_of(view, house_rules_of<HouseRules>(view.layout().scenario()),
                         battle.part("Austrian 1st"));
  return {arm.move.hundredths / 100, arm.fighting.casualty_limit, arm.retires.hundredths / 100,
          arm.runs.hundredths / 100, arm.fighting.charge_bonus};
}

TEST(Brigade, B17_EachArmHasItsRow) {
  EXPECT_THAT(row_of("infantry"), ElementsAre(6, 6, 4, 6, 0));
  EXPECT_THAT(row_of("light-cavalry"), ElementsAre(12, 4, 8, 12, 1));
  EXPECT_THAT(row_of("heavy-cavalry"), ElementsAre(10, 4, 8, 12, 2));
  EXPECT_THAT(row_of("lancers"), ElementsAre(12, 4, 8, 12, 3));
  EXPECT_THAT(row_of("battery"), ElementsAre(4, 3, 4, 6, 0));
  EXPECT_THAT(row_of("horse-battery"), ElementsAre(8, 3, 8, 12, 0));
}

TEST(Brigade, B17_AScenarioMayAddAnArmLikeOneOfThese) {
  EXPECT_THAT(row_of("cossacks",
                     "arms = [{ name = 'cossacks', like = 'lancers', move = 15, breaks_at = 2 }]"),
              ElementsAre(15, 2, 8, 12, 3));
}

TEST(Brigade, B17_CavalryDoesNotFireAndNeitherEntersNorAttacksASection) {
  Battle battle(town_held()
                    .section("Barn", {36, 18})
                    .red("Austrian 2nd", At{31, 24, 180})
                    .blue("Hussars", At{31, 20}, "arm = 'light-cavalry'"));
  EXPECT_THAT(battle.fire("Hussars", "Austrian 2nd"), RefusedUnder("B17", "cannot fire"));
  EXPECT_THAT(battle.enter("Hussars", "Barn"), RefusedUnder("B17"));
  EXPECT_THAT(battle.attack("Hussars", "Town"), RefusedUnder("B17", "cannot attack a section"));
  EXPECT_THAT(battle.move("Hussars", {31, 7.9}), testing::Not(Accepted()));
  EXPECT_THAT(battle.move("Hussars", {31, 8}), Accepted());
}

TEST(Brigade, T16_ABrigadeMayStartWithCasualtiesAndAMorale) {
  const Battle battle(open_field("casualties = 2, morale = 'shaken'"));
  EXPECT_EQ(battle.casualties("Austrian 1st"), 2);
  EXPECT_EQ(battle.morale("Austrian 1st"), pb::MORALE_SHAKEN);
}

}  // namespace
}  // namespace garrison::brigade
