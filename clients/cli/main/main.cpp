#include "clients/cli/commands/commands.h"

int main(int argc, char** argv) {
  return garrison::cli::run_command_line(garrison::cli::garrison_command(), argc, argv);
}
