#include "rules/brigade/troops/arms.h"

#include <stdexcept>

namespace garrison::brigade {
namespace {

Arm infantry_arm(const HouseRules& house) {
  const RangeBand muskets{"infantry", house.infantry_range, house.infantry_needs};
  return {
      .noun = "infantry",
      .width = house.brigade_width,
      .depth = house.brigade_depth,
      .move = house.infantry_move,
      .casualty_limit = house.infantry_casualty_limit,
      .may_enter_towns = true,
      .may_attack = true,
      .fights_back = true,
      .may_fire = true,
      .fire_dice = house.infantry_dice,
      .short_range = muskets,
      .long_range = muskets,
  };
}

Arm battery_arm(const HouseRules& house) {
  return {
      .noun = "a battery",
      .width = house.battery_size,
      .depth = house.battery_size,
      .move = house.battery_move,
      .casualty_limit = house.battery_casualty_limit,
      .may_enter_towns = false,
      .may_attack = false,
      .fights_back = false,
      .may_fire = true,
      .fire_dice = house.battery_dice,
      .short_range = {"short range", house.battery_short_range, house.battery_short_needs},
      .long_range = {"long range", house.battery_long_range, house.battery_long_needs},
  };
}

}  // namespace

ArmId arm_id_of(const pb::Unit& unit) {
  return unit.brigade().battery() ? ArmId::kBattery : ArmId::kInfantry;
}

Arm arm_of(const HouseRules& house, ArmId id) {
  switch (id) {
    case ArmId::kInfantry:
      return infantry_arm(house);
    case ArmId::kBattery:
      return battery_arm(house);
  }
  throw std::out_of_range("no such arm");
}

}  // namespace garrison::brigade
