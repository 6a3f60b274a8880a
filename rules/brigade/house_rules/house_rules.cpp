#include "rules/brigade/house_rules/house_rules.h"

#include <array>

namespace garrison::brigade {

std::span<const HouseRuleField<HouseRules>> HouseRules::fields() {
  using R = HouseRules;
  // The rule, the name, the member; then the standard value, the least and the most. A new row ends
  // with `in_older_matches`.
  static constexpr auto kFields = std::to_array<HouseRuleField<R>>({
      {"T2", "brigade_width", &R::brigade_width, inches(3), inches(1), inches(6)},
      {"T2", "brigade_depth", &R::brigade_depth, inches(1), inches(1), inches(3)},
      {"T2", "battery_size", &R::battery_size, inches(1), inches(1), inches(3)},
      {"B1", "infantry_casualty_limit", &R::infantry_casualty_limit, 6, 1, 20},
      {"B1", "battery_casualty_limit", &R::battery_casualty_limit, 3, 1, 20},
      {"B3", "infantry_move", &R::infantry_move, inches(6), inches(1), inches(24)},
      {"B3", "battery_move", &R::battery_move, inches(4), inches(1), inches(24)},
      {"B4", "battery_dice", &R::battery_dice, 2, 1, 3},
      {"B4", "battery_short_range", &R::battery_short_range, inches(12), inches(0), inches(144)},
      {"B4", "battery_short_needs", &R::battery_short_needs, 7, 1, 19},
      {"B4", "battery_long_range", &R::battery_long_range, inches(24), inches(0), inches(144)},
      {"B4", "battery_long_needs", &R::battery_long_needs, 8, 1, 19},
      {"B4", "infantry_dice", &R::infantry_dice, 1, 1, 3},
      {"B4", "infantry_range", &R::infantry_range, inches(4), inches(0), inches(24)},
      {"B4", "infantry_needs", &R::infantry_needs, 5, 1, 19},
      {"B4", "cover_penalty", &R::cover_penalty, 1, 0, 6},
      {"B4", "hit_casualties", &R::hit_casualties, 1, 0, 6},
      {"B6", "moves_to_occupy", &R::moves_to_occupy, 3, 0, 10},
      {"B7", "most_attackers", &R::most_attackers, 2, 1, 2},
      {"B8", "class_a_bonus", &R::class_a_bonus, 1, 0, 6},
      {"B8", "class_c_penalty", &R::class_c_penalty, 1, 0, 6},
      {"B8", "casualty_penalty", &R::casualty_penalty, 1, 0, 6},
      {"B8", "disordered_penalty", &R::disordered_penalty, 1, 0, 6},
      {"B8", "shaken_penalty", &R::shaken_penalty, 2, 0, 6},
      {"B8", "garrison_bonus", &R::garrison_bonus, 2, 0, 6},
      {"B10", "roller_routs_up_to", &R::roller_routs_up_to, 3, 0, 20},
      {"B10", "roller_retires_up_to", &R::roller_retires_up_to, 5, 0, 20},
      {"B10", "other_retires_from", &R::other_retires_from, 9, 0, 20},
      {"B10", "other_routs_from", &R::other_routs_from, 10, 0, 20},
      {"B10", "rout_casualties", &R::rout_casualties, 3, 0, 6},
      {"B10", "retire_casualties", &R::retire_casualties, 2, 0, 6},
      {"B10", "draw_casualties", &R::draw_casualties, 1, 0, 6},
      {"B10", "winner_casualties", &R::winner_casualties, 1, 0, 6},
      {"B10", "retire_distance", &R::retire_distance, inches(4), inches(1), inches(24)},
      {"B10", "stand_off", &R::stand_off, inches(1), inches(0), inches(6)},
      {"B12", "outflanked_penalty", &R::outflanked_penalty, 2, 0, 6},
      {"B13", "rout_spreads", &R::rout_spreads, inches(4), inches(0), inches(24)},
      {"B14", "test_passes_from", &R::test_passes_from, 3, -6, 12},
      {"B14", "test_routs_up_to", &R::test_routs_up_to, 0, -6, 12},
      {"B14", "test_class_a_bonus", &R::test_class_a_bonus, 1, 0, 6},
      {"B14", "test_support_bonus", &R::test_support_bonus, 1, 0, 6},
      {"B14", "test_garrison_bonus", &R::test_garrison_bonus, 1, 0, 6},
      {"B14", "test_class_c_penalty", &R::test_class_c_penalty, 1, 0, 6},
      {"B14", "test_casualties_per_penalty", &R::test_casualties_per_penalty, 2, 1, 20},
      {"B14", "test_unsteady_penalty", &R::test_unsteady_penalty, 1, 0, 6},
      {"B14", "test_isolated_penalty", &R::test_isolated_penalty, 1, 0, 6},
      {"B14", "test_rout_penalty", &R::test_rout_penalty, 1, 0, 6},
      {"B14", "support_range", &R::support_range, inches(4), inches(0), inches(24)},
      {"B14", "isolation_range", &R::isolation_range, inches(8), inches(0), inches(48)},
      {"B15", "run_distance", &R::run_distance, inches(6), inches(1), inches(24)},
  });
  return kFields;
}

std::vector<HousePreset> HouseRules::presets() {
  return {{"decisive", {{"other_retires_from", 8}, {"test_casualties_per_penalty", 1}}}};
}

}  // namespace garrison::brigade
