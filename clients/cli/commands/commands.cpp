#include "clients/cli/commands/commands.h"

namespace garrison::cli {

Command garrison_command() {
  return {.name = "garrison",
          .summary = "Hosts and plays tabletop wargames fought in and around buildings.",
          .subcommands = {serve_command()}};
}

}  // namespace garrison::cli
