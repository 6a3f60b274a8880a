#include "tests/persistence/support/sync_gate.h"

#include <sqlite3.h>

namespace garrison::persistence {
namespace {

// SQLite's hooks are plain functions, so what they need cannot be passed to them.
struct Hooks {
  SyncGate* gate = nullptr;
  sqlite3_vfs* real = nullptr;
  sqlite3_vfs gated{};
  const sqlite3_io_methods* real_methods = nullptr;
  sqlite3_io_methods gated_methods{};
};

Hooks& hooks() {
  static Hooks only;
  return only;
}

int gated_sync(sqlite3_file* file, int flags) {
  SyncGate& gate = *hooks().gate;
  ++gate.syncs;
  gate.syncs.notify_all();
  gate.shut.wait(true);
  return gate.failing ? SQLITE_IOERR_FSYNC : hooks().real_methods->xSync(file, flags);
}

int gated_write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
  return hooks().gate->full ? SQLITE_FULL
                            : hooks().real_methods->xWrite(file, bytes, count, offset);
}

// A commit syncs only the write-ahead log.
int gated_open(sqlite3_vfs* /*gated*/, const char* name, sqlite3_file* file, int flags, int* out) {
  Hooks& all = hooks();
  const int status = all.real->xOpen(all.real, name, file, flags, out);
  if (status != SQLITE_OK || (flags & SQLITE_OPEN_WAL) == 0) return status;
  if (all.real_methods == nullptr) {
    all.real_methods = file->pMethods;
    all.gated_methods = *file->pMethods;
    all.gated_methods.xSync = gated_sync;
    all.gated_methods.xWrite = gated_write;
  }
  file->pMethods = &all.gated_methods;
  return status;
}

}  // namespace

SyncGate::SyncGate() {
  Hooks& all = hooks();
  all.gate = this;
  all.real = sqlite3_vfs_find(nullptr);
  all.gated = *all.real;
  all.gated.zName = "gated";
  all.gated.xOpen = gated_open;
  sqlite3_vfs_register(&all.gated, 1);
}

SyncGate::~SyncGate() {
  sqlite3_vfs_unregister(&hooks().gated);
  sqlite3_vfs_register(hooks().real, 1);
  hooks().gate = nullptr;
}

}  // namespace garrison::persistence
