#include "clients/cli/system/environment.h"

#include <cstdlib>

namespace garrison::cli {

std::string environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value != nullptr ? value : "";
}

}  // namespace garrison::cli
