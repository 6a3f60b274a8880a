#include "persistence/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "persistence/sqlite.h"

namespace garrison::persistence {
namespace {

int open_private(const std::filesystem::path& file, int flags) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): there is no other way to give the mode.
  return open(file.c_str(), flags | O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

}  // namespace

FileLock::FileLock(const std::filesystem::path& file) : descriptor_(open_private(file, 0)) {
  if (descriptor_ < 0) throw StoreError(std::generic_category().message(errno));
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    const int error = errno;
    close(descriptor_);
    throw StoreError(error == EWOULDBLOCK ? "another Garrison is using it"
                                          : std::generic_category().message(error));
  }
}

FileLock::~FileLock() {
  close(descriptor_);
}

void create_private_file(const std::filesystem::path& file) {
  // With O_EXCL a file in use is never opened: closing it would drop SQLite's locks.
  const int descriptor = open_private(file, O_EXCL);
  if (descriptor >= 0) {
    close(descriptor);
  } else if (errno != EEXIST) {
    throw StoreError(std::generic_category().message(errno));
  }
}

}  // namespace garrison::persistence
