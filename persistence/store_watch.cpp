#include "persistence/store_watch.h"

#include <fcntl.h>

#include <chrono>
#include <utility>

namespace garrison::persistence {
namespace {

// The first pages hold the header, the top of each table and the uptime, so they differ between any
// two states of a store.
constexpr std::size_t kMarkedBytes = std::size_t{8} * 4096;

}  // namespace

// Closing a descriptor opened with O_PATH leaves SQLite's locks alone.
StoreWatch::StoreWatch(StorePaths paths, const OpenFile& store)
    : paths_(std::move(paths)), store_(store), wal_(paths_.wal, O_PATH), shm_(paths_.shm, O_PATH) {
  note_checkpoint();
}

std::optional<Disturbance> StoreWatch::look() const {
  const bool in_place = store_.is_at(paths_.file);
  std::error_code unreachable;
  const bool replaced = !in_place && std::filesystem::exists(paths_.file, unreachable);
  if (mark_of_store() != store_mark_) {
    return Disturbance{.what = "the store has been overwritten",
                       .contents_intact = false,
                       .name_taken = in_place || replaced};
  }
  if (mark_of_wal() != wal_mark_) {
    return Disturbance{.what = "the store's -wal file has been overwritten",
                       .contents_intact = false,
                       .name_taken = replaced};
  }
  if (replaced) {
    return Disturbance{.what = "the store has been replaced by another file", .name_taken = true};
  }
  if (!in_place || !store_.is_at(paths_.named))
    return Disturbance{.what = "the store has been moved or deleted"};
  if (!wal_.is_at(paths_.wal))
    return Disturbance{.what = "the store's -wal file has been moved, deleted or replaced"};
  if (!shm_.is_at(paths_.shm))
    return Disturbance{.what = "the store's -shm file has been moved, deleted or replaced"};
  return std::nullopt;
}

void StoreWatch::note_transaction() {
  wal_mark_ = mark_of_wal();
}

void StoreWatch::note_checkpoint() {
  store_mark_ = mark_of_store();
  wal_mark_ = mark_of_wal();
}

std::optional<std::filesystem::path> StoreWatch::remove_side_files() const {
  if (shm_.is_at(paths_.shm)) std::filesystem::remove(paths_.shm);
  if (!wal_.is_at(paths_.wal)) return std::nullopt;
  if (wal_.status().st_size == 0) {
    std::filesystem::remove(paths_.wal);
    return std::nullopt;
  }
  const StorePaths kept(paths_.dated_name(paths_.file.parent_path(), "displaced"));
  std::filesystem::rename(paths_.wal, kept.wal);
  return kept.wal;
}

// The time of writing is left out, since `touch` does no harm.
StoreWatch::Mark StoreWatch::mark_of_store() const {
  return {.size = store_.status().st_size, .first_bytes = store_.first_bytes(kMarkedBytes)};
}

StoreWatch::Mark StoreWatch::mark_of_wal() const {
  const struct stat status = wal_.status();
  const std::chrono::nanoseconds written = std::chrono::seconds(status.st_mtim.tv_sec) +
                                           std::chrono::nanoseconds(status.st_mtim.tv_nsec);
  return {.size = status.st_size, .written_ns = written.count()};
}

}  // namespace garrison::persistence
