#pragma once

#include "clients/cli/command_line.h"

// Each of these is in the file named after it.
namespace garrison::cli {

// The whole program, with the others as its subcommands.
Command garrison_command();

Command serve_command();

}  // namespace garrison::cli
