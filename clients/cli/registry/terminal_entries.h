#pragma once

#include <span>

#include "clients/cli/rule_sets/terminal_entry.h"

namespace garrison::cli {

// One entry for each rule set, in the order of `GARRISON_RULE_SETS`.
std::span<const TerminalEntry> terminal_entries();

// The entry for the rule set that the layout is played under. Throws if this version lacks it.
const TerminalEntry& terminal_entry_for(const Layout& layout);

inline const Presentation& presentation_of(const View& view) {
  return terminal_entry_for(view.layout()).presentation;
}

}  // namespace garrison::cli
