#pragma once

#include <vector>

#include "clients/cli/command_line/command.h"

namespace garrison::cli::brigade {

// `garrison odds town` and `charge`.
std::vector<Command> odds_commands();

}  // namespace garrison::cli::brigade
