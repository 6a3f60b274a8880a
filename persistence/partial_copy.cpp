#include "persistence/partial_copy.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <utility>

#include "persistence/open_file.h"

namespace garrison::persistence {

PartialCopy::PartialCopy(std::filesystem::path target) : target_(std::move(target)) {
  std::string name = target_.string() + ".partial-XXXXXX";
  const int descriptor = mkstemp(name.data());
  if (descriptor < 0) throw_system_error();
  close(descriptor);
  path_ = name;
}

PartialCopy::~PartialCopy() {
  for (const char* suffix : {"", "-journal", "-wal", "-shm", ".lock"}) {
    unlink((path_.string() + suffix).c_str());
  }
}

void PartialCopy::fill_from(Database& store) const {
  store.run("VACUUM INTO ?", path_.native());
  Database copy(path_, Database::Access::kRead);
  check_sound(copy);
}

void PartialCopy::put_in_place() const {
  // VACUUM INTO does not sync its copy.
  OpenFile(path_, O_RDONLY).sync();
  std::filesystem::rename(path_, target_);
  OpenFile(target_.parent_path(), O_RDONLY).sync();
}

void check_sound(Database& store) {
  Query verdict = store.query("PRAGMA quick_check");
  if (!verdict.next() || verdict.bytes(0) != "ok") throw StoreError("it is damaged");
}

}  // namespace garrison::persistence
