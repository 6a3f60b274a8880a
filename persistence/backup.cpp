#include "persistence/backup.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <system_error>

#include "persistence/schema.h"

namespace garrison::persistence {
namespace {

namespace fs = std::filesystem;

void check_replaceable(const fs::path& copy, const fs::path& store) {
  if (!fs::exists(copy)) return;
  const bool served = fs::exists(copy.string() + ".lock") || fs::exists(copy.string() + "-wal");
  if (served || fs::equivalent(copy, store)) {
    throw StoreError("a server uses that file, or has used it; name another");
  }
  try {
    if (!fs::is_regular_file(copy)) throw StoreError("it is not a file");
    format_of(copy, migrations().size());
  } catch (const StoreError&) {
    throw StoreError("that is there already, and is not a backup; name another file");
  }
}

void sync_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool synced = descriptor >= 0 && fsync(descriptor) == 0;
  const int error = errno;
  if (descriptor >= 0) close(descriptor);
  if (!synced) throw StoreError(std::generic_category().message(error));
}

// A private file beside the copy, which is removed unless it has been renamed.
class Partial {
 public:
  explicit Partial(const fs::path& copy) : name_(copy.string() + ".partial-XXXXXX") {
    const int descriptor = mkstemp(name_.data());
    if (descriptor < 0) throw StoreError(std::generic_category().message(errno));
    close(descriptor);
  }
  Partial(const Partial&) = delete;
  Partial& operator=(const Partial&) = delete;
  ~Partial() { unlink(name_.c_str()); }

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
};

void check_sound(const fs::path& file) {
  Database database(file, Database::Access::kRead);
  Query verdict = database.query("PRAGMA quick_check");
  if (!verdict.next() || verdict.bytes(0) != "ok") throw StoreError("the copy came out damaged");
}

}  // namespace

void back_up(const fs::path& store, const fs::path& copy) try {
  if (!fs::exists(store)) throw StoreError("there is no such store");
  if (format_of(store, migrations().size()) == 0) throw StoreError("the store is empty");
  const fs::path target = fs::weakly_canonical(fs::absolute(copy));
  check_replaceable(target, store);

  const Partial partial(target);
  Database(store, Database::Access::kRead).run("VACUUM INTO ?", partial.name());
  check_sound(partial.name());
  // VACUUM INTO does not sync its copy.
  sync_to_disk(partial.name());
  fs::rename(partial.name(), target);
  sync_to_disk(target.parent_path());
} catch (const std::runtime_error& error) {
  throw StoreError("cannot back up " + store.string() + " to " + copy.string() + ": " +
                   error.what());
}

}  // namespace garrison::persistence
