#include "clients/cli/commands/commands.h"
#include "clients/cli/display/line.h"

// Read by jemalloc, where it is linked. Orders are freed in bursts, a commit at a time, and by
// default a thread would hand back its spare small blocks just before it needs them again.
extern "C" {
const char* malloc_conf = "tcache_gc_incr_bytes:4000000,tcache_max:4096";
}

int main(int argc, char** argv) {
  garrison::cli::use_utf8();
  return garrison::cli::run_command_line(garrison::cli::garrison_command(), argc, argv);
}
