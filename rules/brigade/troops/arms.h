#pragma once

#include <compare>
#include <span>
#include <string_view>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/position.h"

// B1, B17: the kinds of troops. Rules ask an arm what it can do, and never which arm it is.
namespace garrison::brigade {

// B4: a row of the fire table.
struct RangeBand {
  // As a score lists the band.
  std::string_view name;
  Length range;
  // The total that hits, before cover.
  int needs = 0;
};

// All that a combat needs to know of an arm.
struct FightingArm {
  // B1: the casualty that breaks a brigade.
  int casualty_limit = 0;
  // B19: it charges, and may pursue.
  bool is_cavalry = false;
  // What it adds when it charges infantry, and against cavalry whoever charged.
  int charge_bonus = 0;
  int cavalry_bonus = 0;

  friend auto operator<=>(const FightingArm&, const FightingArm&) = default;
};

struct Arm {
  // As a roster names the arm: "horse battery".
  std::string_view name;
  // As a refusal names it: "a battery".
  std::string_view noun;
  // T2: the footprint.
  Length width;
  Length depth;
  // B3, B10, B15: the lengths of a full move, a retirement and a run.
  Length move;
  Length retires;
  Length runs;
  FightingArm fighting;

  bool may_enter_towns = false;
  bool may_attack = false;
  // B12: troops that do not fight back are removed when they are attacked.
  bool fights_back = false;
  bool takes_formations = false;
  // T12: it cannot cross a wall.
  bool wheeled = false;

  bool may_fire = false;
  // B18, B19: guns find a square an easy mark, and fire on cavalry that charges them.
  bool has_guns = false;
  int fire_dice = 0;
  // An arm with only one range has the same band twice.
  RangeBand short_range;
  RangeBand long_range;
};

// An arm that any scenario can name, and how a roster records it.
struct StockArm {
  // "horse-battery".
  std::string_view word;
  pb::BrigadeArm arm = pb::BRIGADE_ARM_UNSPECIFIED;
  bool battery = false;
  Arm (*row)(const HouseRules& house) = nullptr;

  void record_in(pb::BrigadeUnit& unit) const {
    unit.set_arm(arm);
    unit.set_battery(battery);
  }
};

// Infantry comes first.
std::span<const StockArm> stock_arms();

// The unit must outlive the arm.
Arm arm_of(const HouseRules& house, const pb::BrigadeUnit& unit);
inline Arm arm_of(const HouseRules& house, const pb::Unit& unit) {
  return arm_of(house, unit.brigade());
}
inline Arm arm_of(const Position& position, const HouseRules& house, const pb::Part& brigade) {
  return arm_of(house, position.layout().unit(unit_of(brigade)));
}
inline std::string_view arm_name(const pb::BrigadeUnit& unit) {
  return arm_of({}, unit).name;
}
Arm infantry_arm(const HouseRules& house);

}  // namespace garrison::brigade
