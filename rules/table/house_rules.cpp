#include "rules/table/house_rules.h"

#include <array>

namespace garrison {

int house_rule_value(const pb::Scenario& scenario, const HouseRuleSpec& spec) {
  for (const pb::HouseRule& rule : scenario.house_rules()) {
    if (rule.name() == spec.name) return rule.value();
  }
  return spec.in_older_matches.value_or(spec.standard);
}

std::span<const HouseRuleField<TableRules>> TableRules::fields() {
  using R = TableRules;
  constexpr auto kNew = kUnusedInOlderMatches;
  // The rule, the name, the member; then the standard value, the least and the most. A new row ends
  // with `in_older_matches`, or `kNew`.
  static constexpr auto kFields = std::to_array<HouseRuleField<R>>({
      {"T3", "difficult_ground_cost", &R::difficult_ground_cost, 2, 1, 10},
      {"T3", "sight_through_woods", &R::sight_through_woods, inches(2), {}, inches(48)},
      {"T4", "clearance", &R::clearance, kHalfInch, Length{10}, inches(2)},
      {"T4", "gap_from_enemy", &R::gap_from_enemy, inches(1), Length{10}, inches(6)},
      {"T5", "placing_limit", &R::placing_limit, inches(12), inches(1), inches(24)},
      {"T6", "woods_storeys", &R::woods_storeys, 1, 0, 10},
      {"T12", "obstacle_cost_percent", &R::obstacle_cost_percent, 50, 0, 100, kNew},
      {"T12", "obstacle_cover_range", &R::obstacle_cover_range, inches(1), {}, inches(6), kNew},
      {"T14", "outnumber_to_hold", &R::outnumber_to_hold, 0, 0, 10, in_older_matches(0)},
      {"T17", "arrival_wait_turns", &R::arrival_wait_turns, 1, 0, 100, kNew},
      {"T18", "extra_turn_needs", &R::extra_turn_needs, 4, 1, 6, kNew},
  });
  return kFields;
}

}  // namespace garrison
