#include "persistence/open_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <system_error>

#include "persistence/sqlite.h"

namespace garrison::persistence {

OpenFile::OpenFile(const std::filesystem::path& path, int flags)
    : descriptor_(open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (descriptor_ < 0) throw_system_error();
}

OpenFile::~OpenFile() {
  close(descriptor_);
}

struct stat OpenFile::status() const {
  struct stat status{};
  if (fstat(descriptor_, &status) != 0) throw_system_error();
  return status;
}

bool OpenFile::is_at(const std::filesystem::path& path) const {
  const struct stat held = status();
  struct stat named{};
  return stat(path.c_str(), &named) == 0 && named.st_dev == held.st_dev &&
         named.st_ino == held.st_ino;
}

std::string OpenFile::first_bytes(std::size_t count) const {
  std::string bytes(count, '\0');
  const ssize_t found = pread(descriptor_, bytes.data(), count, 0);
  if (found < 0) throw_system_error();
  bytes.resize(static_cast<std::size_t>(found));
  return bytes;
}

void OpenFile::sync() const {
  if (fsync(descriptor_) != 0) throw_system_error();
}

void throw_system_error(int error) {
  throw StoreError(std::generic_category().message(error));
}

}  // namespace garrison::persistence
