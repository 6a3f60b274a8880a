#include "clients/cli/rule_sets/terminal_entry.h"

#include "clients/cli/rule_sets/brigade/odds_commands.h"
#include "clients/cli/rule_sets/brigade/order_forms.h"
#include "clients/cli/rule_sets/brigade/presentation.h"
#include "clients/cli/rule_sets/brigade/ruling_forms.h"

namespace garrison::cli::brigade {
namespace {

std::vector<Landmark> no_landmarks(const Layout& /*layout*/) {
  return {};
}

}  // namespace

TerminalEntry terminal_entry() {
  return {.presentation = presentation(),
          .order_forms = order_forms(no_landmarks),
          .corrections = corrections(),
          .landmarks_of = no_landmarks,
          .odds_commands = odds_commands};
}

}  // namespace garrison::cli::brigade
