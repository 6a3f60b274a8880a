#include "persistence/restore.h"

#include <unistd.h>

#include "persistence/partial_copy.h"
#include "persistence/schema.h"

namespace garrison::persistence {
namespace {

namespace fs = std::filesystem;

Database open_backup(const fs::path& backup, const fs::path& store) {
  if (!fs::is_regular_file(backup)) throw StoreError("there is no such file");
  if (fs::exists(store) && fs::equivalent(backup, store)) {
    throw StoreError("that is the store itself; name a copy of it");
  }
  if (format_of(backup, migrations().size()) == 0) throw StoreError("it is empty");
  Database database(backup, Database::Access::kRead);
  check_sound(database);
  return database;
}

void prepare_copy(const fs::path& copy, const std::function<void(Reader&, Writer&)>& prepare) {
  {
    Writer writer(copy);
    Reader reader(copy);
    prepare(reader, writer);
  }
  // Closing moves the write-ahead log into the file, and says nothing if it cannot.
  if (fs::exists(StorePaths(copy).wal)) throw StoreError("the copy could not be written");
}

// A host may restore as root a store that a service runs on.
void keep_owner(const StorePaths& store, const fs::path& made) {
  if (geteuid() != 0) return;
  struct stat old{};
  const fs::path owned = fs::exists(store.file) ? store.file : store.file.parent_path();
  if (stat(owned.c_str(), &old) != 0 || lchown(made.c_str(), old.st_uid, old.st_gid) != 0) {
    throw_system_error();
  }
}

// The write-ahead log goes too, since after a crash it holds the newest moves.
std::optional<fs::path> move_aside(const StorePaths& store) {
  const StorePaths kept(store.dated_name(store.file.parent_path(), "before-restore"));
  fs::remove(store.shm);
  if (fs::exists(store.wal)) fs::rename(store.wal, kept.wal);
  if (!fs::exists(store.file)) return std::nullopt;
  fs::rename(store.file, kept.file);
  return kept.file;
}

}  // namespace

std::optional<fs::path> restore(const fs::path& backup, const fs::path& store,
                                const std::function<void(Reader&, Writer&)>& prepare) try {
  Database source = open_backup(backup, store);
  StoreLock lock(store);
  lock.hold_lock_file();
  keep_owner(lock.paths(), lock.paths().lock);
  const PartialCopy copy(lock.paths().file);
  copy.fill_from(source);
  prepare_copy(copy.path(), prepare);
  keep_owner(lock.paths(), copy.path());
  std::optional<fs::path> kept = move_aside(lock.paths());
  copy.put_in_place();
  return kept;
} catch (const std::runtime_error& error) {
  throw StoreError("cannot restore " + backup.string() + " to " + store.string() + ": " +
                   error.what());
}

}  // namespace garrison::persistence
