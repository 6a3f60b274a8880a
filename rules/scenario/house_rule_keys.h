#pragma once

#include "rules/game/rule_set_entry.h"
#include "rules/scenario/file/fields.h"
#include "rules/scenario/reader.h"

namespace garrison {

// Gives the scenario every house rule: the standard value, then a preset's, the file's, and last
// the overrides'.
void read_house_rules(Fields& file, const RuleSetEntry& rules,
                      std::span<const HouseRuleOverride> overrides, pb::Scenario& scenario,
                      Findings& findings);

}  // namespace garrison
