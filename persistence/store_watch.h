#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "persistence/open_file.h"
#include "persistence/store_paths.h"

namespace garrison::persistence {

// What has been done to a store's files from outside, so that a commit would not be found again.
struct Disturbance {
  // It names no path, and so may be shown to anyone.
  std::string_view what;
  // The open files still hold all that was committed.
  bool contents_intact = true;
  // Another store now has this one's name.
  bool name_taken = false;
};

// Notices when the files of an open store are moved, deleted, replaced or overwritten. SQLite does
// not, and goes on committing to them. Its methods throw StoreError.
class StoreWatch {
 public:
  // The store must be open in WAL mode. `store` is its file, and must outlive the watch.
  StoreWatch(StorePaths paths, const OpenFile& store);

  [[nodiscard]] std::optional<Disturbance> look() const;
  // To be called after the writer's own changes: a transaction changes only the write-ahead log,
  // and a checkpoint both files.
  void note_transaction();
  void note_checkpoint();

  // Takes the write-ahead log and its index away from their names, where SQLite would apply them to
  // whatever store has this one's name. Returns the log's new name, if it held anything.
  [[nodiscard]] std::optional<std::filesystem::path> remove_side_files() const;

 private:
  struct Mark {
    std::int64_t size = 0;
    std::int64_t written_ns = 0;
    std::string first_bytes;

    friend bool operator==(const Mark&, const Mark&) = default;
  };

  [[nodiscard]] Mark mark_of_store() const;
  [[nodiscard]] Mark mark_of_wal() const;

  StorePaths paths_;
  const OpenFile& store_;
  OpenFile wal_;
  OpenFile shm_;
  Mark store_mark_;
  Mark wal_mark_;
};

}  // namespace garrison::persistence
