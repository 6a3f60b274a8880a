#include "persistence/guarded_database.h"

#include <fmt/core.h>

#include <utility>

#include "persistence/rescue.h"
#include "persistence/schema.h"

namespace garrison::persistence {
namespace {

// SQLite's own default.
constexpr int kPagesBetweenCheckpoints = 1000;

// A backup is not, until a server has opened it.
bool is_in_wal_mode(const OpenFile& store) {
  constexpr std::size_t kWriteVersionAt = 18;
  const std::string header = store.first_bytes(kWriteVersionAt + 1);
  return header.size() > kWriteVersionAt && header.back() == 2;
}

// SQLite would delete another store's write-ahead log or, worse, apply it to this one.
void check_wal_belongs(StoreLock& lock) {
  const StorePaths& paths = lock.paths();
  if (!std::filesystem::exists(paths.wal) || std::filesystem::is_empty(paths.wal)) return;
  if (std::filesystem::exists(paths.file) && is_in_wal_mode(lock.hold_store())) return;
  throw StoreError(fmt::format(
      "{} holds the newest moves of a store that is no longer there; put that store back, or move "
      "this file away, or use `garrison restore`",
      paths.wal.string()));
}

// SQLite ignores a pragma that it cannot honour, so both are read back.
void make_durable(Database& database) {
  constexpr int kFull = 2;
  database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  Query mode = database.query("PRAGMA journal_mode");
  if (!mode.next() || mode.bytes(0) != "wal" || database.integer("PRAGMA synchronous") != kFull) {
    throw StoreError("its disk does not support SQLite's write-ahead log; use a local disk");
  }
}

Database open_for_writing(StoreLock& lock, const Warn& warn) {
  check_wal_belongs(lock);
  const OpenFile& file = lock.hold_store();
  const std::size_t format = format_of(lock.paths().file, migrations().size());
  lock.hold_lock_file();
  if (format > 0 && !is_in_wal_mode(file)) {
    warn(
        "the store is a backup that was put in place by hand, so players may have seen the dice to "
        "come; `garrison restore` gives them fresh ones");
  }
  Database database(lock.paths().file, Database::Access::kWrite);
  make_durable(database);
  // A temporary file needs a descriptor, and there may be none to spare. The log is cut back after
  // a large import or a long backup has swollen it.
  database.script("PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 67108864");
  migrate(database, migrations());
  return database;
}

}  // namespace

GuardedDatabase::GuardedDatabase(const std::filesystem::path& file, Warn warn)
    : warn_(std::move(warn)),
      lock_(file),
      database_(open_for_writing(lock_, warn_)),
      watch_(lock_.paths(), lock_.hold_store()) {
  // Checkpoints are made here, so that any other change to the store's file is a stranger's.
  database_.after_commits([this](int pages) {
    wal_pages_ = pages;
    watch_.note_transaction();
  });
}

GuardedDatabase::~GuardedDatabase() {
  const bool rescue_failed = disturbed_ && !rescued_;
  try {
    demand_undisturbed();
  } catch (const std::exception&) {
    // The names may be another store's by now.
    database_.leave_files_on_close();
    if (rescue_failed) rescue();
  }
}

// A disturbance during the transactions is found by the next look, whose rescue copy holds them.
void GuardedDatabase::write(const std::function<void()>& transactions) {
  demand_undisturbed();
  try {
    transactions();
  } catch (const StoreError&) {
    watch_.note_transaction();
    throw;
  }
  if (wal_pages_ >= kPagesBetweenCheckpoints && !watch_.look()) {
    checkpoint("PRAGMA wal_checkpoint(PASSIVE)");
  }
}

void GuardedDatabase::demand_undisturbed() {
  const std::optional<Disturbance> found = watch_.look();
  if (!found) {
    disturbed_ = false;
    lock_.hold_lock_file();
    return;
  }
  contents_intact_ = contents_intact_ && found->contents_intact;
  if (!std::exchange(disturbed_, true)) {
    warn_(fmt::format("{}: {}; no more moves are confirmed", lock_.paths().named.string(),
                      found->what));
    // Wherever the file has gone, it is then whole without its write-ahead log.
    if (contents_intact_) checkpoint("PRAGMA wal_checkpoint(TRUNCATE)");
    rescue();
  }
  if (const auto kept = found->name_taken ? watch_.remove_side_files() : std::nullopt) {
    warn_(fmt::format("the old store's write-ahead log is kept as {}", kept->string()));
  }
  throw StoreError(std::string(found->what));
}

void GuardedDatabase::rescue() {
  try {
    const std::string copy = write_rescue_copy(database_, lock_.paths()).string();
    rescued_ = true;
    warn_(fmt::format(
        "{} is in the rescue copy {}; stop the server, and give that file to `garrison restore`",
        contents_intact_ ? "every confirmed move" : "all that could still be read", copy));
  } catch (const std::exception& error) {
    rescued_ = false;
    warn_(fmt::format("no rescue copy could be made: {}", error.what()));
  }
}

// A checkpoint that fails loses nothing, since the write-ahead log stays as it was.
void GuardedDatabase::checkpoint(const char* pragma) {
  try {
    database_.run(pragma);
  } catch (const StoreError&) {  // NOLINT(bugprone-empty-catch): the next commit tries again.
  }
  wal_pages_ = 0;
  watch_.note_checkpoint();
}

}  // namespace garrison::persistence
