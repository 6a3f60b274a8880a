#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "rules/scenario/fields.h"
#include "rules/table/house_rules.h"
#include "rules/table/rule_set.h"

namespace garrison {

// How to read and play one rule set. This list is the only place that names them.
struct RuleSetEntry {
  std::string_view name;
  std::unique_ptr<const RuleSet> (*make)(const Table& table);
  std::vector<HouseRuleSpec> (*house_rules)();
  std::vector<HousePreset> (*presets)();
  std::unique_ptr<RuleSetReader> (*make_reader)();
};

std::span<const RuleSetEntry> rule_sets();
// Null if there is none.
const RuleSetEntry* rule_set_named(std::string_view name);

}  // namespace garrison
