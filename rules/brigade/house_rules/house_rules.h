#pragma once

#include <span>
#include <vector>

#include "rules/table/house_rules.h"

namespace garrison::brigade {

// Every number of the brigade rules; `fields` gives each one's rule, standard value and range.
// `house_rules_of<HouseRules>(scenario)` gives a match's values. Rules read the numbers that differ
// between arms and formations through `Arm` and `FormationRow`.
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

  int high_ground_bonus = 0;
  int obstacle_fire_penalty = 0;
  int obstacle_bonus = 0;
  int stream_penalty = 0;

  Length light_cavalry_move;
  Length heavy_cavalry_move;
  Length lancers_move;
  Length horse_battery_move;
  int cavalry_casualty_limit = 0;
  Length mounted_retire_distance;
  Length mounted_run_distance;
  int light_cavalry_charge_bonus = 0;
  int heavy_cavalry_charge_bonus = 0;
  int lancers_charge_bonus = 0;

  int formations = 0;
  int formation_change_percent = 0;
  int line_width_percent = 0;
  Length line_move;
  int line_shots = 0;
  int line_arc = 0;
  int line_bonus = 0;
  int line_flank_penalty = 0;
  Length square_move;
  int square_fire_penalty = 0;
  int square_target_bonus = 0;
  int square_bonus = 0;
  int square_penalty = 0;

  int square_forms_from = 0;
  int square_class_a_bonus = 0;
  int square_class_c_penalty = 0;
  int square_unsteady_penalty = 0;
  int square_flank_penalty = 0;
  int caught_penalty = 0;
  int charger_bonus = 0;
  int heavy_cavalry_bonus = 0;
  Length stopped_by_guns;
  int pursuit_from = 0;
  int pursuit_casualties = 0;

  Length general_move;
  Length general_reached_within;
  Length general_support_range;
  int test_general_bonus = 0;
  int command_die_1 = 0;
  int command_die_2 = 0;
  int command_die_3 = 0;
  int command_die_4 = 0;
  int command_die_5 = 0;
  int command_die_6 = 0;
  int gifted_points = 0;
  int average_points = 0;
  int poor_points = 0;
  Length command_range;
  int near_order_cost = 0;
  int far_order_cost = 0;
  Length one_order_beyond;

  static std::span<const HouseRuleField<HouseRules>> fields();
  static std::vector<HousePreset> presets();
};

}  // namespace garrison::brigade
