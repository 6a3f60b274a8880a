#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "rules/game/game.h"
#include "rules/game/rule_set_entry.h"

// The one list of rule sets. Each name is a namespace that defines two functions: `entry()`, in
// rules/NAME, and `terminal_entry()`, in clients/cli/rule_sets/NAME. The rules may not depend on
// the terminal, so each layer expands this list for itself, and a missing half fails to link.
#define GARRISON_RULE_SETS(EACH) EACH(brigade) EACH(skirmish)

namespace garrison {

std::span<const RuleSetEntry> rule_sets();
// Null if no rule set has that name.
const RuleSetEntry* rule_set_named(std::string_view name);

// Pairs a scenario with the rule set that it names. The scenario may come from the reader, from a
// match's log or from a view.
Result<std::shared_ptr<const Game>> load_game(const pb::Scenario& scenario);

}  // namespace garrison
