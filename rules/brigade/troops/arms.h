#pragma once

#include <string_view>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/position.h"

// B1: the kinds of troops. Rules ask an arm what it can do, and never which arm it is.
namespace garrison::brigade {

enum class ArmId { kInfantry, kBattery };

// B4: a row of the fire table.
struct RangeBand {
  // As a score lists the band.
  std::string_view name;
  Length range;
  // The total that hits, before cover.
  int needs = 0;
};

struct Arm {
  // As a refusal names the arm: "a battery".
  std::string_view noun;
  // T2: the footprint.
  Length width;
  Length depth;
  // B3: the length of a full move.
  Length move;
  // B1: the casualty that breaks a brigade.
  int casualty_limit = 0;

  bool may_enter_towns = false;
  bool may_attack = false;
  // B12: troops that do not fight back are removed when they are attacked.
  bool fights_back = false;

  bool may_fire = false;
  int fire_dice = 0;
  // An arm with only one range has the same band twice.
  RangeBand short_range;
  RangeBand long_range;
};

ArmId arm_id_of(const pb::Unit& unit);
Arm arm_of(const HouseRules& house, ArmId id);

inline Arm arm_of(const HouseRules& house, const pb::Unit& unit) {
  return arm_of(house, arm_id_of(unit));
}
inline Arm arm_of(const Position& position, const HouseRules& house, const pb::Part& brigade) {
  return arm_of(house, position.layout().unit(unit_of(brigade)));
}

}  // namespace garrison::brigade
