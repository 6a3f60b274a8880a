#include "clients/cli/commands/commands.h"
#include "clients/cli/display/line.h"

int main(int argc, char** argv) {
  garrison::cli::use_utf8();
  return garrison::cli::run_command_line(garrison::cli::garrison_command(), argc, argv);
}
