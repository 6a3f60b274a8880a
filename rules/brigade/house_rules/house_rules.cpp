#include "rules/brigade/house_rules/house_rules.h"

#include <array>

namespace garrison::brigade {

namespace {

using R = HouseRules;
constexpr auto kNew = kUnusedInOlderMatches;

// The rule, the name, the member; then the standard value, the least and the most. A new row ends
// with `in_older_matches`, or `kNew`.
constexpr auto kFields = std::to_array<HouseRuleField<R>>({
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
    {"T11", "high_ground_bonus", &R::high_ground_bonus, 1, 0, 6, kNew},
    {"T12", "obstacle_fire_penalty", &R::obstacle_fire_penalty, 1, 0, 6, kNew},
    {"T12", "obstacle_bonus", &R::obstacle_bonus, 1, 0, 6, kNew},
    {"T13", "stream_penalty", &R::stream_penalty, 1, 0, 6, kNew},
    {"B17", "light_cavalry_move", &R::light_cavalry_move, inches(12), inches(1), inches(36), kNew},
    {"B17", "heavy_cavalry_move", &R::heavy_cavalry_move, inches(10), inches(1), inches(36), kNew},
    {"B17", "lancers_move", &R::lancers_move, inches(12), inches(1), inches(36), kNew},
    {"B17", "horse_battery_move", &R::horse_battery_move, inches(8), inches(1), inches(36), kNew},
    {"B17", "cavalry_casualty_limit", &R::cavalry_casualty_limit, 4, 1, 20, kNew},
    {"B17", "mounted_retire_distance", &R::mounted_retire_distance, inches(8), inches(1),
     inches(36), kNew},
    {"B17", "mounted_run_distance", &R::mounted_run_distance, inches(12), inches(1), inches(36),
     kNew},
    {"B17", "light_cavalry_charge_bonus", &R::light_cavalry_charge_bonus, 1, 0, 6, kNew},
    {"B17", "heavy_cavalry_charge_bonus", &R::heavy_cavalry_charge_bonus, 2, 0, 6, kNew},
    {"B17", "lancers_charge_bonus", &R::lancers_charge_bonus, 3, 0, 6, kNew},
    {"B18", "formations", &R::formations, 0, 0, 1, in_older_matches(0)},
    {"B18", "formation_change_percent", &R::formation_change_percent, 50, 0, 100, kNew},
    {"B18", "line_width_percent", &R::line_width_percent, 150, 100, 300, kNew},
    {"B18", "line_move", &R::line_move, inches(4), inches(1), inches(24), kNew},
    {"B18", "line_shots", &R::line_shots, 2, 1, 3, kNew},
    {"B18", "line_arc", &R::line_arc, 90, 0, 180, kNew},
    {"B18", "line_bonus", &R::line_bonus, 1, 0, 6, kNew},
    {"B18", "line_flank_penalty", &R::line_flank_penalty, 2, 0, 6, kNew},
    {"B18", "square_move", &R::square_move, inches(1), kHalfInch, inches(24), kNew},
    {"B18", "square_fire_penalty", &R::square_fire_penalty, 1, 0, 6, kNew},
    {"B18", "square_target_bonus", &R::square_target_bonus, 1, 0, 6, kNew},
    {"B18", "square_bonus", &R::square_bonus, 4, 0, 10, kNew},
    {"B18", "square_penalty", &R::square_penalty, 2, 0, 6, kNew},
    {"B19", "square_forms_from", &R::square_forms_from, 4, -6, 12, kNew},
    {"B19", "square_class_a_bonus", &R::square_class_a_bonus, 1, 0, 6, kNew},
    {"B19", "square_class_c_penalty", &R::square_class_c_penalty, 1, 0, 6, kNew},
    {"B19", "square_unsteady_penalty", &R::square_unsteady_penalty, 1, 0, 6, kNew},
    {"B19", "square_flank_penalty", &R::square_flank_penalty, 1, 0, 6, kNew},
    {"B19", "caught_penalty", &R::caught_penalty, 2, 0, 6, kNew},
    {"B19", "charger_bonus", &R::charger_bonus, 1, 0, 6, kNew},
    {"B19", "heavy_cavalry_bonus", &R::heavy_cavalry_bonus, 1, 0, 6, kNew},
    {"B19", "stopped_by_guns", &R::stopped_by_guns, inches(4), inches(1), inches(12), kNew},
    {"B19", "pursuit_from", &R::pursuit_from, 5, 1, 7, kNew},
    {"B19", "pursuit_casualties", &R::pursuit_casualties, 1, 0, 6, kNew},
    {"B20", "general_move", &R::general_move, inches(12), inches(1), inches(36), kNew},
    {"B20", "general_reached_within", &R::general_reached_within, inches(1), Length{}, inches(6),
     kNew},
    {"B20", "general_support_range", &R::general_support_range, inches(4), Length{}, inches(24),
     kNew},
    {"B20", "test_general_bonus", &R::test_general_bonus, 1, 0, 6, kNew},
    {"B20", "command_die_1", &R::command_die_1, 2, 0, 20, kNew},
    {"B20", "command_die_2", &R::command_die_2, 3, 0, 20, kNew},
    {"B20", "command_die_3", &R::command_die_3, 3, 0, 20, kNew},
    {"B20", "command_die_4", &R::command_die_4, 4, 0, 20, kNew},
    {"B20", "command_die_5", &R::command_die_5, 4, 0, 20, kNew},
    {"B20", "command_die_6", &R::command_die_6, 5, 0, 20, kNew},
    {"B20", "gifted_points", &R::gifted_points, 3, 0, 20, kNew},
    {"B20", "average_points", &R::average_points, 2, 0, 20, kNew},
    {"B20", "poor_points", &R::poor_points, 1, 0, 20, kNew},
    {"B20", "command_range", &R::command_range, inches(8), Length{}, inches(144), kNew},
    {"B20", "near_order_cost", &R::near_order_cost, 1, 0, 10, kNew},
    {"B20", "far_order_cost", &R::far_order_cost, 2, 0, 10, kNew},
    {"B20", "one_order_beyond", &R::one_order_beyond, inches(12), Length{}, inches(144), kNew},
});

}  // namespace

std::span<const HouseRuleField<HouseRules>> HouseRules::fields() {
  return kFields;
}

std::vector<HousePreset> HouseRules::presets() {
  return {{"decisive", {{"other_retires_from", 8}, {"test_casualties_per_penalty", 1}}}};
}

}  // namespace garrison::brigade
