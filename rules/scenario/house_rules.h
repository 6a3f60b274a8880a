#pragma once

#include "rules/rule_sets.h"

namespace garrison {

// The table's house rules and the rule set's, in the rulebooks' order.
std::vector<HouseRuleSpec> all_house_rules(const RuleSetEntry& rules);

// Gives the scenario every house rule: the standard value, then a preset's, the file's, and last
// the overrides'.
void read_house_rules(Fields& file, const RuleSetEntry& rules,
                      std::span<const HouseRuleOverride> overrides, pb::Scenario& scenario,
                      ScenarioProblems& problems);

}  // namespace garrison
