#include "rules/registry/rule_sets.h"

#include <array>

namespace garrison {

#define GARRISON_DECLARE_ENTRY(name) \
  namespace name {                   \
  RuleSetEntry entry();              \
  }
GARRISON_RULE_SETS(GARRISON_DECLARE_ENTRY)

std::span<const RuleSetEntry> rule_sets() {
#define GARRISON_MAKE_ENTRY(name) name::entry(),
  static const std::array entries{GARRISON_RULE_SETS(GARRISON_MAKE_ENTRY)};
  return entries;
}

const RuleSetEntry* rule_set_named(std::string_view name) {
  for (const RuleSetEntry& entry : rule_sets()) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

Result<std::shared_ptr<const Game>> load_game(const pb::Scenario& scenario) {
  const RuleSetEntry* rule_set = rule_set_named(scenario.rules());
  if (rule_set == nullptr) {
    return refuse(pb::Refusal::CODE_BAD_SCENARIO, "this version has no rules called \"{}\"",
                  scenario.rules());
  }
  return std::make_shared<const Game>(scenario, *rule_set);
}

}  // namespace garrison
