#include "persistence/store_lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "persistence/sqlite.h"

namespace garrison::persistence {
namespace {

[[noreturn]] void throw_not_locked(int error) {
  if (error == EAGAIN || error == EACCES) throw StoreError("another Garrison is using it");
  throw_system_error(error);
}

// SQLite locks only bytes far into the file, and this kind of lock outlasts its closing the file.
bool lock_first_byte(const OpenFile& store) {
  struct flock first{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0, .l_len = 1};
  return fcntl(store.descriptor(), F_OFD_SETLK, &first) == 0;
}

// Each connection to a store holds one of SQLite's locks for as long as it is open.
bool is_open_in_another_process(const OpenFile& store) {
  struct flock rest{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 1, .l_len = 0};
  return fcntl(store.descriptor(), F_GETLK, &rest) == 0 && rest.l_type != F_UNLCK;
}

}  // namespace

StoreLock::StoreLock(const std::filesystem::path& store) : paths_(store) {
  if (std::filesystem::is_directory(paths_.file)) throw StoreError("it is a folder, not a file");
  std::filesystem::create_directories(paths_.file.parent_path());
  if (const auto why = paths_.why_read_only()) throw StoreError(*why);
  if (std::filesystem::exists(paths_.lock)) hold_lock_file();
  if (!std::filesystem::exists(paths_.file)) return;
  const OpenFile& file = hold_store();
  // Without its lock file, a server of the first release can be known only by this.
  if (!lock_file_ && is_open_in_another_process(file)) {
    throw StoreError("another Garrison is using it, or some other program has it open");
  }
}

const OpenFile& StoreLock::hold_store() {
  if (!store_ && !lock_first_byte(store_.emplace(paths_.file, O_RDWR | O_CREAT))) {
    throw_not_locked(errno);
  }
  return *store_;
}

void StoreLock::hold_lock_file() {
  if (lock_file_ && lock_file_->is_at(paths_.lock)) return;
  if (flock(lock_file_.emplace(paths_.lock, O_RDWR | O_CREAT).descriptor(), LOCK_EX | LOCK_NB) == 0)
    return;
  const int error = errno;
  lock_file_.reset();
  throw_not_locked(error);
}

}  // namespace garrison::persistence
