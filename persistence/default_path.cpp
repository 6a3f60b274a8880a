#include "persistence/default_path.h"

#include <cstdlib>
#include <stdexcept>

namespace garrison::persistence {
namespace {

std::filesystem::path folder_named_by(const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

}  // namespace

std::filesystem::path default_database_path() {
  std::filesystem::path data = folder_named_by("XDG_DATA_HOME");
  // The XDG specification has a relative path ignored.
  if (!data.is_absolute()) {
    const std::filesystem::path home = folder_named_by("HOME");
    if (home.empty()) throw std::runtime_error("HOME is not set, so name the store with --db FILE");
    data = home / ".local" / "share";
  }
  return data / "garrison" / "garrison.db";
}

}  // namespace garrison::persistence
