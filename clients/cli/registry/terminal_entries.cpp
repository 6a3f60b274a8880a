#include "clients/cli/registry/terminal_entries.h"

#include <fmt/core.h>

#include <array>

#include "clients/cli/system/failure.h"
#include "rules/registry/rule_sets.h"

namespace garrison::cli {

#define GARRISON_DECLARE_TERMINAL_ENTRY(name) \
  namespace name {                            \
  TerminalEntry terminal_entry();             \
  }
GARRISON_RULE_SETS(GARRISON_DECLARE_TERMINAL_ENTRY)

std::span<const TerminalEntry> terminal_entries() {
#define GARRISON_MAKE_TERMINAL_ENTRY(name) name::terminal_entry(),
  static const std::array entries{GARRISON_RULE_SETS(GARRISON_MAKE_TERMINAL_ENTRY)};
  return entries;
}

const TerminalEntry& terminal_entry_for(const Layout& layout) {
  const std::string& name = layout.scenario().rules();
  const RuleSetEntry* rules = rule_set_named(name);
  if (rules == nullptr) throw Failure(fmt::format("this version has no rules called \"{}\"", name));
  // Both lists are made from the one macro, so a rule set has the same place in each.
  return terminal_entries()[rules - rule_sets().data()];
}

}  // namespace garrison::cli
