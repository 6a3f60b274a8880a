#include "rules/skirmish/house_rules.h"

#include <array>

namespace garrison::skirmish {

std::span<const HouseRuleField<HouseRules>> HouseRules::fields() {
  using H = HouseRules;
  using Rule = HouseRuleField<H>;
  // The rule, the name in files, the member, then the standard, least and greatest values.
  static constexpr auto kFields = std::to_array<Rule>({
      {"T2", "man_base", &H::man_base, inches(1), kHalfInch, inches(2)},
      {"T2", "large_base", &H::large_base, inches(2), kHalfInch, inches(4)},
      {"T2", "monster_base", &H::monster_base, inches(3), kHalfInch, inches(6)},
      {"S2", "least_part", &H::least_part, 3, 1, 10},
      {"S4", "rank_width", &H::rank_width, 5, 1, 20},
      {"S4", "front_arc", &H::front_arc, 90, 30, 360},
      {"S4", "march_multiple", &H::march_multiple, 2, 1, 4},
      {"S4", "march_blocked_within", &H::march_blocked_within, inches(8), {}, inches(24)},
      {"S4", "loose_near_building", &H::loose_near_building, inches(3), inches(1), inches(12)},
      {"S5", "longest_section", &H::longest_section, inches(6), inches(2), inches(24)},
      {"S6", "large_counts_as", &H::large_counts_as, 2, 1, 10},
      {"S6", "monster_counts_as", &H::monster_counts_as, 6, 1, 20},
      {"S10", "to_hit_base", &H::to_hit_base, 7, 2, 12},
      {"S10", "moved_penalty", &H::moved_penalty, 1, 0, 6},
      {"S10", "long_range_penalty", &H::long_range_penalty, 1, 0, 6},
      {"S10", "stand_and_shoot_penalty", &H::stand_and_shoot_penalty, 1, 0, 6},
      {"S10", "loose_target_penalty", &H::loose_target_penalty, 1, 0, 6},
      {"S10", "soft_cover_penalty", &H::soft_cover_penalty, 1, 0, 6},
      {"S10", "hard_cover_penalty", &H::hard_cover_penalty, 2, 0, 6},
      {"S10", "big_target_bonus", &H::big_target_bonus, 1, 0, 6},
      {"S10", "hardest_shot", &H::hardest_shot, 9, 6, 9},
      {"S11", "to_wound_base", &H::to_wound_base, 4, 2, 6},
      {"S11", "cannot_wound_from", &H::cannot_wound_from, 4, 1, 10},
      {"S11", "save_worsens_above", &H::save_worsens_above, 3, 0, 10},
      {"S12", "shooters_per_opening", &H::shooters_per_opening, 2, 1, 6},
      {"S14", "charge_multiple", &H::charge_multiple, 2, 1, 4},
      {"S16", "fighters_per_opening", &H::fighters_per_opening, 2, 1, 4},
      {"S16", "opening_hits_on", &H::opening_hits_on, 6, 2, 6},
      {"S17", "plan_squares_per_man", &H::plan_squares_per_man, 2, 2, 4},
      {"S18", "better_skill_hits_on", &H::better_skill_hits_on, 3, 2, 6},
      {"S18", "even_skill_hits_on", &H::even_skill_hits_on, 4, 2, 6},
      {"S18", "outclassed_hits_on", &H::outclassed_hits_on, 5, 2, 6},
      {"S18", "loose_fighters", &H::loose_fighters, 5, 1, 20},
      {"S19", "most_rank_bonus", &H::most_rank_bonus, 3, 0, 6},
      {"S19", "outnumber_bonus", &H::outnumber_bonus, 1, 0, 6},
      {"S19", "flank_bonus", &H::flank_bonus, 1, 0, 6},
      {"S19", "rear_bonus", &H::rear_bonus, 2, 0, 6},
      {"S19", "garrison_tests_at_percent", &H::garrison_tests_at_percent, 50, 0, 100},
      {"S19", "attackers_test_at_percent", &H::attackers_test_at_percent, 25, 0, 100},
      {"S20", "flight_dice", &H::flight_dice, 2, 1, 4},
      {"S20", "swift_flight_dice", &H::swift_flight_dice, 3, 1, 4},
      {"S20", "swift_above_movement", &H::swift_above_movement, 6, 1, 12},
      {"S21", "nerve_dice", &H::nerve_dice, 2, 1, 4},
      {"S21", "panic_at_percent", &H::panic_at_percent, 25, 1, 100},
      {"S21", "panic_spreads", &H::panic_spreads, inches(6), {}, inches(24)},
      {"S21", "rally_needs_percent", &H::rally_needs_percent, 25, 0, 100},
      {"S23", "machine_crew", &H::machine_crew, 3, 1, 10},
      {"S23", "misfires_up_to", &H::misfires_up_to, 1, 0, 5},
      {"S23", "misfire_destroys_up_to", &H::misfire_destroys_up_to, 1, 0, 6},
      {"S23", "misfire_jams_up_to", &H::misfire_jams_up_to, 3, 0, 6},
      {"S24", "batterers", &H::batterers, 2, 1, 6},
      {"S24", "batter_damage", &H::batter_damage, 1, 1, 6},
      {"S24", "ram_least_carriers", &H::ram_least_carriers, 4, 1, 20},
      {"S24", "ram_most_strength", &H::ram_most_strength, 8, 1, 10},
      {"S24", "ram_damage_die", &H::ram_damage_die, 6, 1, 6},
  });
  return kFields;
}

}  // namespace garrison::skirmish
