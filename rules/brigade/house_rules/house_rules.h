#pragma once

#include <span>
#include <vector>

#include "rules/table/house_rules.h"

namespace garrison::brigade {

// Every number of the brigade rules; `fields` gives each one's rule, standard value and range.
// `house_rules_of<HouseRules>(scenario)` gives a match's values. Rules read the numbers that differ
// between infantry and batteries through `Arm`.
struct HouseRules {
  Length brigade_width;
  Length brigade_depth;
  Length battery_size;
  int infantry_casualty_limit = 0;
  int battery_casualty_limit = 0;
  Length infantry_move;
  Length battery_move;

  int battery_dice = 0;
  Length battery_short_range;
  int battery_short_needs = 0;
  Length battery_long_range;
  int battery_long_needs = 0;
  int infantry_dice = 0;
  Length infantry_range;
  int infantry_needs = 0;
  int cover_penalty = 0;
  int hit_casualties = 0;

  int moves_to_occupy = 0;
  int most_attackers = 0;

  int class_a_bonus = 0;
  int class_c_penalty = 0;
  int casualty_penalty = 0;
  int disordered_penalty = 0;
  int shaken_penalty = 0;
  int garrison_bonus = 0;
  int outflanked_penalty = 0;

  int roller_routs_up_to = 0;
  int roller_retires_up_to = 0;
  int other_retires_from = 0;
  int other_routs_from = 0;
  int rout_casualties = 0;
  int retire_casualties = 0;
  int draw_casualties = 0;
  int winner_casualties = 0;
  Length retire_distance;
  Length stand_off;

  Length rout_spreads;
  int test_passes_from = 0;
  int test_routs_up_to = 0;
  int test_class_a_bonus = 0;
  int test_support_bonus = 0;
  int test_garrison_bonus = 0;
  int test_class_c_penalty = 0;
  int test_casualties_per_penalty = 0;
  int test_unsteady_penalty = 0;
  int test_isolated_penalty = 0;
  int test_rout_penalty = 0;
  Length support_range;
  Length isolation_range;
  Length run_distance;

  static std::span<const HouseRuleField<HouseRules>> fields();
  static std::vector<HousePreset> presets();
};

}  // namespace garrison::brigade
