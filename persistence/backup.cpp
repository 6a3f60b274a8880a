#include "persistence/backup.h"

#include <string>

#include "persistence/partial_copy.h"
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

}  // namespace

void back_up(const fs::path& store, const fs::path& copy) try {
  if (!fs::exists(store)) throw StoreError("there is no such store");
  if (format_of(store, migrations().size()) == 0) throw StoreError("the store is empty");
  const fs::path target = fs::weakly_canonical(fs::absolute(copy));
  check_replaceable(target, store);

  Database source(store, Database::Access::kRead);
  const PartialCopy partial(target);
  partial.fill_from(source);
  partial.put_in_place();
} catch (const std::runtime_error& error) {
  throw StoreError("cannot back up " + store.string() + " to " + copy.string() + ": " +
                   error.what());
}

}  // namespace garrison::persistence
