#include "rules/brigade/troops/arms.h"

#include <algorithm>
#include <array>

namespace garrison::brigade {
namespace {

Arm battery_arm(const HouseRules& house) {
  return {
      .name = "battery",
      .noun = "a battery",
      .width = house.battery_size,
      .depth = house.battery_size,
      .move = house.battery_move,
      .retires = house.retire_distance,
      .runs = house.run_distance,
      .fighting = {.casualty_limit = house.battery_casualty_limit},
      .wheeled = true,
      .may_fire = true,
      .has_guns = true,
      .fire_dice = house.battery_dice,
      .short_range = {"short range", house.battery_short_range, house.battery_short_needs},
      .long_range = {"long range", house.battery_long_range, house.battery_long_needs},
  };
}

Arm horse_battery_arm(const HouseRules& house) {
  Arm arm = battery_arm(house);
  arm.name = "horse battery";
  arm.move = house.horse_battery_move;
  arm.retires = house.mounted_retire_distance;
  arm.runs = house.mounted_run_distance;
  return arm;
}

Arm cavalry_arm(const HouseRules& house, std::string_view name, Length move, int charge_bonus,
                int cavalry_bonus = 0) {
  return {
      .name = name,
      .noun = "cavalry",
      .width = house.brigade_width,
      .depth = house.brigade_depth,
      .move = move,
      .retires = house.mounted_retire_distance,
      .runs = house.mounted_run_distance,
      .fighting = {house.cavalry_casualty_limit, true, charge_bonus, cavalry_bonus},
      .may_attack = true,
      .fights_back = true,
  };
}

Arm light_cavalry_arm(const HouseRules& house) {
  return cavalry_arm(house, "light cavalry", house.light_cavalry_move,
                     house.light_cavalry_charge_bonus);
}

Arm heavy_cavalry_arm(const HouseRules& house) {
  return cavalry_arm(house, "heavy cavalry", house.heavy_cavalry_move,
                     house.heavy_cavalry_charge_bonus, house.heavy_cavalry_bonus);
}

Arm lancers_arm(const HouseRules& house) {
  return cavalry_arm(house, "lancers", house.lancers_move, house.lancers_charge_bonus);
}

void change_arm(Arm& arm, const pb::ArmChanges& changes) {
  arm.name = changes.name();
  if (changes.has_move()) arm.move = {changes.move()};
  if (changes.has_retires()) arm.retires = {changes.retires()};
  if (changes.has_runs()) arm.runs = {changes.runs()};
  if (changes.has_breaks_at()) arm.fighting.casualty_limit = changes.breaks_at();
  if (changes.has_charge_bonus()) arm.fighting.charge_bonus = changes.charge_bonus();
  if (changes.has_cavalry_bonus()) arm.fighting.cavalry_bonus = changes.cavalry_bonus();
  if (changes.has_range()) arm.short_range.range = {changes.range()};
  if (changes.has_needs()) arm.short_range.needs = changes.needs();
  if (changes.has_long_range()) arm.long_range.range = {changes.long_range()};
  if (changes.has_long_needs()) arm.long_range.needs = changes.long_needs();
  if (!arm.has_guns) arm.long_range = arm.short_range;
}

}  // namespace

Arm infantry_arm(const HouseRules& house) {
  const RangeBand muskets{"infantry", house.infantry_range, house.infantry_needs};
  return {
      .name = "infantry",
      .noun = "infantry",
      .width = house.brigade_width,
      .depth = house.brigade_depth,
      .move = house.infantry_move,
      .retires = house.retire_distance,
      .runs = house.run_distance,
      .fighting = {.casualty_limit = house.infantry_casualty_limit},
      .may_enter_towns = true,
      .may_attack = true,
      .fights_back = true,
      .takes_formations = true,
      .may_fire = true,
      .fire_dice = house.infantry_dice,
      .short_range = muskets,
      .long_range = muskets,
  };
}

std::span<const StockArm> stock_arms() {
  static constexpr auto kArms = std::to_array<StockArm>({
      {"infantry", pb::BRIGADE_ARM_UNSPECIFIED, false, infantry_arm},
      {"light-cavalry", pb::BRIGADE_ARM_LIGHT_CAVALRY, false, light_cavalry_arm},
      {"heavy-cavalry", pb::BRIGADE_ARM_HEAVY_CAVALRY, false, heavy_cavalry_arm},
      {"lancers", pb::BRIGADE_ARM_LANCERS, false, lancers_arm},
      {"battery", pb::BRIGADE_ARM_UNSPECIFIED, true, battery_arm},
      {"horse-battery", pb::BRIGADE_ARM_HORSE_BATTERY, true, horse_battery_arm},
  });
  return kArms;
}

Arm arm_of(const HouseRules& house, const pb::BrigadeUnit& unit) {
  const std::span<const StockArm> arms = stock_arms();
  const auto stock = std::ranges::find_if(arms, [&](const StockArm& each) {
    return each.arm == unit.arm() && each.battery == unit.battery();
  });
  Arm arm = (stock != arms.end() ? *stock : arms.front()).row(house);
  if (unit.has_changes()) change_arm(arm, unit.changes());
  return arm;
}

}  // namespace garrison::brigade
