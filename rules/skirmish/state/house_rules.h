#pragma once

#include <span>

#include "rules/table/house_rules.h"

namespace garrison::skirmish {

// Every number of the skirmish rules that is not part of a profile, weapon or structure; `fields`
// gives each one's rule, standard value and range. `house_rules_of<HouseRules>(scenario)` gives a
// match's values.
struct HouseRules {
  Length man_base;
  Length large_base;
  Length monster_base;
  int light_armour_bonus = 0;
  int heavy_armour_bonus = 0;
  int shield_bonus = 0;
  int least_part = 0;

  int rank_width = 0;
  int front_arc = 0;
  int march_multiple = 0;
  Length march_blocked_within;
  Length loose_near_building;

  Length longest_section;
  int large_counts_as = 0;
  int monster_counts_as = 0;

  int to_hit_base = 0;
  int moved_penalty = 0;
  int long_range_percent = 0;
  int long_range_penalty = 0;
  int stand_and_shoot_penalty = 0;
  int loose_target_penalty = 0;
  int soft_cover_penalty = 0;
  int hard_cover_penalty = 0;
  int big_target_bonus = 0;
  int hardest_shot = 0;
  int to_wound_base = 0;
  int cannot_wound_from = 0;
  int save_worsens_above = 0;
  int shooters_per_opening = 0;
  int opening_arc = 0;

  int charge_multiple = 0;
  int fighters_per_opening = 0;
  int opening_hits_on = 0;
  int plan_squares_per_man = 0;

  int better_skill_hits_on = 0;
  int even_skill_hits_on = 0;
  int outclassed_hits_on = 0;
  int outclassed_multiple = 0;
  int loose_fighters = 0;
  int least_full_rank = 0;
  int most_rank_bonus = 0;
  int outnumber_bonus = 0;
  int flank_bonus = 0;
  int rear_bonus = 0;
  int high_ground_bonus = 0;
  int garrison_tests_at_percent = 0;
  int attackers_test_at_percent = 0;

  int flight_dice = 0;
  int swift_flight_dice = 0;
  int swift_above_movement = 0;
  int nerve_dice = 0;
  int panic_at_percent = 0;
  Length panic_spreads;
  int rally_needs_percent = 0;

  int machine_crew = 0;
  int misfires_up_to = 0;
  int misfire_destroys_up_to = 0;
  int misfire_jams_up_to = 0;
  int batterers = 0;
  int batter_damage = 0;
  int ram_least_carriers = 0;
  int ram_most_strength = 0;
  int ram_damage_die = 0;

  Length rampart_width;
  Length rampart_per_man;
  int breach_catches_up_to = 0;
  int models_per_ladder = 0;
  int ladder_storeys = 0;
  Length ladder_spacing;
  int fighters_per_ladder = 0;
  int ladder_falls_on = 0;
  int ladder_fall_strength = 0;
  int lights_on = 0;
  int hut_lights_on = 0;
  int fire_damage = 0;
  int fire_spreads_on = 0;
  int fire_fighters = 0;
  int fire_out_on = 0;
  int leader_struck_by = 0;
  Length general_range;
  int standard_bonus = 0;
  int mounted_save_bonus = 0;
  Length flying_move;
  int flyer_flight_dice = 0;
  int frightened_hits_on = 0;
  int spell_extra_dice = 0;
  int miscast_ones = 0;
  int miscast_wounds = 0;

  static std::span<const HouseRuleField<HouseRules>> fields();
};

}  // namespace garrison::skirmish
