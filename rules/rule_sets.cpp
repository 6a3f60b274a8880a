#include "rules/rule_sets.h"

#include <array>

#include "rules/brigade/brigade.h"
#include "rules/brigade/house_rules.h"
#include "rules/skirmish/house_rules.h"
#include "rules/skirmish/skirmish.h"

namespace garrison {

std::span<const RuleSetEntry> rule_sets() {
  static constexpr std::array kRuleSets{
      RuleSetEntry{"brigade", brigade::make_rules, house_rule_specs<brigade::HouseRules>,
                   brigade::HouseRules::presets, brigade::make_reader},
      RuleSetEntry{"skirmish", skirmish::make_rules, house_rule_specs<skirmish::HouseRules>,
                   [] { return std::vector<HousePreset>{}; }, skirmish::make_reader},
  };
  return kRuleSets;
}

const RuleSetEntry* rule_set_named(std::string_view name) {
  for (const RuleSetEntry& entry : rule_sets()) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

}  // namespace garrison
