#include <algorithm>
#include <iterator>

#include "clients/cli/commands/commands.h"
#include "clients/cli/registry/terminal_entries.h"

namespace garrison::cli {

Command odds_command() {
  Command odds{.name = "odds",
               .summary = "Work out exact odds, with the code that resolves orders"};
  for (const TerminalEntry& entry : terminal_entries()) {
    std::ranges::move(entry.odds_commands(), std::back_inserter(odds.subcommands));
  }
  return odds;
}

}  // namespace garrison::cli
