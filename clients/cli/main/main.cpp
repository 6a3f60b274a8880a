#include "clients/cli/commands/commands.h"
#include "clients/cli/text/line.h"

#ifdef GARRISON_TCMALLOC
#include <gperftools/malloc_extension.h>
#endif

int main(int argc, char** argv) {
#ifdef GARRISON_TCMALLOC
  // One thread often frees what another made, and by default their caches would hoard 32 MiB.
  constexpr std::size_t kSpareBytes = std::size_t{8} << 20U;
  MallocExtension::instance()->SetNumericProperty("tcmalloc.max_total_thread_cache_bytes",
                                                  kSpareBytes);
#endif
  garrison::cli::use_utf8();
  return garrison::cli::run_command_line(garrison::cli::garrison_command(), argc, argv);
}
