#include "clients/cli/system/overwriting.h"

#include <fmt/core.h>

#include <array>
#include <string>
#include <string_view>

#include "clients/cli/system/failure.h"
#include "clients/cli/system/files.h"

namespace garrison::cli {
namespace {

namespace fs = std::filesystem;

// What SQLite and the server add to a store's name, for the files that they keep beside it.
constexpr std::array<std::string_view, 4> kStoreSuffixes{"-wal", "-shm", "-journal", ".lock"};

// The file that a path leads to, which need not exist.
fs::path destination_of(const fs::path& path) {
  std::error_code unreadable;
  fs::path resolved = fs::weakly_canonical(fs::absolute(path, unreadable), unreadable);
  if (unreadable) return path;
  if (!fs::is_symlink(resolved, unreadable)) return resolved;
  // A link to a missing file. A loop of links has been found unreadable already.
  return destination_of(resolved.parent_path() / fs::read_symlink(resolved));
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing) || destination_of(a) == destination_of(b);
}

bool is_database(const fs::path& file) {
  return begins_with(file, "SQLite format 3");
}

}  // namespace

void check_may_write(const fs::path& output, const fs::path& input) {
  if (is_database(output)) throw BadInput(output.string() + " is a database; name another file");
  check_not_beside_a_store(output, input);
  // A terminal can be both read and written, and loses nothing.
  std::error_code missing;
  if (fs::is_regular_file(input, missing) && is_same_file(output, input)) {
    throw BadInput(
        fmt::format("writing {} would destroy {}, which is to be read; name another file",
                    output.string(), input.string()));
  }
}

void check_not_beside_a_store(const fs::path& output, const fs::path& store) {
  const std::string name = destination_of(output).string();
  for (const std::string_view suffix : kStoreSuffixes) {
    const fs::path owner =
        name.ends_with(suffix) ? fs::path(name.substr(0, name.size() - suffix.size())) : store;
    if (is_database(owner) && is_same_file(output, destination_of(owner).concat(suffix))) {
      throw BadInput(fmt::format("{} belongs to the store {}; name another file", output.string(),
                                 owner.string()));
    }
  }
}

}  // namespace garrison::cli
