#include "persistence/store_paths.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <unistd.h>

#include <cerrno>
#include <ctime>

namespace garrison::persistence {

namespace fs = std::filesystem;

StorePaths::StorePaths(const fs::path& given)
    : named(fs::absolute(given)),
      file(fs::weakly_canonical(named)),
      wal(file.string() + "-wal"),
      shm(file.string() + "-shm"),
      lock(file.string() + ".lock") {}

std::optional<std::string> StorePaths::why_read_only() const {
  for (const fs::path& path : {file, file.parent_path(), wal, shm, lock}) {
    if (faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0) continue;
    if (errno == EROFS) return "it is on a read-only file system";
    if (errno != EACCES && errno != EPERM) continue;
    return fmt::format("the {} {} is read-only: user {} has no permission to write to it",
                       path == file.parent_path() ? "folder" : "file", path.string(), geteuid());
  }
  return std::nullopt;
}

fs::path StorePaths::dated_name(const fs::path& folder, std::string_view word) const {
  const std::string stem = fmt::format("{}-{}-{:%Y%m%dT%H%M%SZ}", file.stem().string(), word,
                                       fmt::gmtime(std::time(nullptr)));
  for (int tries = 1;; ++tries) {
    const std::string count = tries > 1 ? fmt::format("-{}", tries) : "";
    const StorePaths other(folder / (stem + count + file.extension().string()));
    if (!fs::exists(other.file) && !fs::exists(other.wal)) return other.file;
  }
}

}  // namespace garrison::persistence
