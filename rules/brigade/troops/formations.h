#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/result.h"
#include "garrison/v1/brigade.pb.h"
#include "rules/brigade/house_rules/house_rules.h"

// B18: the formations of infantry. Rules ask a formation what it does, and never which it is.
namespace garrison::brigade {

inline constexpr std::array kFormations{pb::FORMATION_COLUMN, pb::FORMATION_LINE,
                                        pb::FORMATION_SQUARE};

struct FormationRow {
  // "line".
  std::string_view name;
  int width_percent = 100;
  // The move of standard infantry.
  Length move;

  int shots = 1;
  // It fires only this many degrees to either side of straight ahead; none for all round.
  std::optional<int> half_arc;
  // What it needs more to hit, and what guns need less to hit it.
  int fire_penalty = 0;
  int target_bonus = 0;

  // In combat.
  int against_a_column_in_front = 0;
  int in_flank_or_rear = 0;
  int against_cavalry = 0;
  int against_infantry = 0;
  bool is_column = false;
  // B19: it throws to form square when it is charged.
  bool can_be_caught = false;
  // B19: cavalry that would rout before it only retires.
  bool turns_cavalry_away = false;

  bool attacks_troops = true;
  bool attacks_sections = true;
};

// Troops with no formation have a row that changes nothing.
FormationRow formation_row(const HouseRules& house, pb::Formation formation);

}  // namespace garrison::brigade
