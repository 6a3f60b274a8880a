#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "persistence/sqlite.h"
#include "persistence/store_lock.h"
#include "persistence/store_watch.h"

namespace garrison::persistence {

// Given sentences for the host to read. They may name files.
using Warn = std::function<void(const std::string&)>;

// The connection that writes to a store, with the lock that keeps out any other and the watch on
// its files.
class GuardedDatabase {
 public:
  // Creates or migrates the store. Throws std::runtime_error, leaving the file as it was.
  GuardedDatabase(const std::filesystem::path& file, Warn warn);
  GuardedDatabase(const GuardedDatabase&) = delete;
  GuardedDatabase& operator=(const GuardedDatabase&) = delete;
  ~GuardedDatabase();

  // Runs `transactions`, unless the store's files have been disturbed. Then it keeps what it can of
  // them, and throws StoreError until they are put back.
  void write(const std::function<void()>& transactions);
  // False once the files have been overwritten, after which nothing read from them can be trusted.
  [[nodiscard]] bool contents_intact() const { return contents_intact_; }
  Database& connection() { return database_; }

 private:
  void demand_undisturbed();
  void rescue();
  void checkpoint(const char* pragma);

  Warn warn_;
  StoreLock lock_;
  Database database_;
  StoreWatch watch_;
  int wal_pages_ = 0;
  bool disturbed_ = false;
  bool rescued_ = false;
  bool contents_intact_ = true;
};

}  // namespace garrison::persistence
