#include "rules/skirmish/state/house_rules.h"

#include <array>

namespace garrison::skirmish {

std::span<const HouseRuleField<HouseRules>> HouseRules::fields() {
  using R = HouseRules;
  using Rule = HouseRuleField<R>;
  // The rule, the name in files, the member, then the standard, least and greatest values.
  static constexpr auto kFields = std::to_array<Rule>({
      {"T2", "man_base", &R::man_base, inches(1), kHalfInch, inches(2)},
      {"T2", "large_base", &R::large_base, inches(2), kHalfInch, inches(4)},
      {"T2", "monster_base", &R::monster_base, inches(3), kHalfInch, inches(6)},
      {"T11", "high_ground_bonus", &R::high_ground_bonus, 1, 0, 6, kUnusedInOlderMatches},
      {"S1", "light_armour_bonus", &R::light_armour_bonus, 1, 0, 5, in_older_matches(1)},
      {"S1", "heavy_armour_bonus", &R::heavy_armour_bonus, 2, 0, 5, in_older_matches(2)},
      {"S1", "shield_bonus", &R::shield_bonus, 1, 0, 5, in_older_matches(1)},
      {"S2", "least_part", &R::least_part, 3, 1, 10},
      {"S4", "rank_width", &R::rank_width, 5, 1, 20},
      {"S4", "front_arc", &R::front_arc, 90, 30, 360},
      {"S4", "march_multiple", &R::march_multiple, 2, 1, 4},
      {"S4", "march_blocked_within", &R::march_blocked_within, inches(8), {}, inches(24)},
      {"S4", "loose_near_building", &R::loose_near_building, inches(3), inches(1), inches(12)},
      {"S5", "longest_section", &R::longest_section, inches(6), inches(2), inches(24)},
      {"S6", "large_counts_as", &R::large_counts_as, 2, 1, 10},
      {"S6", "monster_counts_as", &R::monster_counts_as, 6, 1, 20},
      {"S10", "to_hit_base", &R::to_hit_base, 7, 2, 12},
      {"S10", "moved_penalty", &R::moved_penalty, 1, 0, 6},
      {"S10", "long_range_percent", &R::long_range_percent, 50, 0, 100, in_older_matches(50)},
      {"S10", "long_range_penalty", &R::long_range_penalty, 1, 0, 6},
      {"S10", "stand_and_shoot_penalty", &R::stand_and_shoot_penalty, 1, 0, 6},
      {"S10", "loose_target_penalty", &R::loose_target_penalty, 1, 0, 6},
      {"S10", "soft_cover_penalty", &R::soft_cover_penalty, 1, 0, 6},
      {"S10", "hard_cover_penalty", &R::hard_cover_penalty, 2, 0, 6},
      {"S10", "big_target_bonus", &R::big_target_bonus, 1, 0, 6},
      {"S10", "hardest_shot", &R::hardest_shot, 9, 6, 9},
      {"S11", "to_wound_base", &R::to_wound_base, 4, 2, 6},
      {"S11", "cannot_wound_from", &R::cannot_wound_from, 4, 1, 10},
      {"S11", "save_worsens_above", &R::save_worsens_above, 3, 0, 10},
      {"S12", "shooters_per_opening", &R::shooters_per_opening, 2, 1, 6},
      {"S12", "opening_arc", &R::opening_arc, 180, 30, 180, in_older_matches(180)},
      {"S14", "charge_multiple", &R::charge_multiple, 2, 1, 4},
      {"S16", "fighters_per_opening", &R::fighters_per_opening, 2, 1, 4},
      {"S16", "opening_hits_on", &R::opening_hits_on, 6, 2, 6},
      {"S17", "plan_squares_per_man", &R::plan_squares_per_man, 2, 2, 4},
      {"S18", "better_skill_hits_on", &R::better_skill_hits_on, 3, 2, 6},
      {"S18", "even_skill_hits_on", &R::even_skill_hits_on, 4, 2, 6},
      {"S18", "outclassed_hits_on", &R::outclassed_hits_on, 5, 2, 6},
      {"S18", "outclassed_multiple", &R::outclassed_multiple, 2, 1, 10, in_older_matches(2)},
      {"S18", "loose_fighters", &R::loose_fighters, 5, 1, 20},
      {"S19", "least_full_rank", &R::least_full_rank, 4, 1, 10, in_older_matches(4)},
      {"S19", "most_rank_bonus", &R::most_rank_bonus, 3, 0, 6},
      {"S19", "outnumber_bonus", &R::outnumber_bonus, 1, 0, 6},
      {"S19", "flank_bonus", &R::flank_bonus, 1, 0, 6},
      {"S19", "rear_bonus", &R::rear_bonus, 2, 0, 6},
      {"S19", "garrison_tests_at_percent", &R::garrison_tests_at_percent, 50, 0, 100},
      {"S19", "attackers_test_at_percent", &R::attackers_test_at_percent, 25, 0, 100},
      {"S20", "flight_dice", &R::flight_dice, 2, 1, 4},
      {"S20", "swift_flight_dice", &R::swift_flight_dice, 3, 1, 4},
      {"S20", "swift_above_movement", &R::swift_above_movement, 6, 1, 12},
      {"S21", "nerve_dice", &R::nerve_dice, 2, 1, 4},
      {"S21", "panic_at_percent", &R::panic_at_percent, 25, 1, 100},
      {"S21", "panic_spreads", &R::panic_spreads, inches(6), {}, inches(24)},
      {"S21", "rally_needs_percent", &R::rally_needs_percent, 25, 0, 100},
      {"S23", "machine_crew", &R::machine_crew, 3, 1, 10},
      {"S23", "misfires_up_to", &R::misfires_up_to, 1, 0, 5},
      {"S23", "misfire_destroys_up_to", &R::misfire_destroys_up_to, 1, 0, 6},
      {"S23", "misfire_jams_up_to", &R::misfire_jams_up_to, 3, 0, 6},
      {"S24", "batterers", &R::batterers, 2, 1, 6},
      {"S24", "batter_damage", &R::batter_damage, 1, 1, 6},
      {"S24", "ram_least_carriers", &R::ram_least_carriers, 4, 1, 20},
      {"S24", "ram_most_strength", &R::ram_most_strength, 8, 1, 10},
      {"S24", "ram_damage_die", &R::ram_damage_die, 6, 1, 6},
  });
  return kFields;
}

}  // namespace garrison::skirmish
