#pragma once

#include <atomic>

namespace garrison::persistence {

// While it lives, SQLite's syncs of files opened since pass through it. There may be one at a time.
class SyncGate {
 public:
  SyncGate();
  SyncGate(const SyncGate&) = delete;
  SyncGate& operator=(const SyncGate&) = delete;
  ~SyncGate();

  // Syncs wait for as long as this is set.
  std::atomic<bool> shut = false;
  std::atomic<bool> failing = false;
  // Writes to the log fail as they do on a full disk.
  std::atomic<bool> full = false;
  // How many syncs have begun.
  std::atomic<int> syncs = 0;
};

}  // namespace garrison::persistence
