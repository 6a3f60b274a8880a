#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <string>

#include "persistence/store.h"

namespace garrison::server {

// A real SQLite file, whose work is done only when the test says so.
class ManualStore final : public persistence::Store {
 public:
  enum class Disk : std::uint8_t {
    kSound,
    // Writes wait until it is sound again.
    kStalled,
    kFailing,
    // Writes are stored, but reported as failed.
    kLying,
  };

  explicit ManualStore(const std::filesystem::path& file);

  void write(persistence::Write write,
             std::function<void(const persistence::WriteFailure&)> done) override;
  void read(const std::string& lane, std::function<void(persistence::Reader&)> job,
            persistence::Task done) override;

  void set_disk(Disk disk) { disk_ = disk; }
  // Does one read or write, if any can be done. The lanes take turns, as a real store's do.
  bool work();
  // Stores the waiting writes and tells nobody, as when a server dies just after a sync.
  void commit_silently();

  persistence::Database& database() { return writer_.database(); }
  persistence::Reader& reader() { return reader_; }

 private:
  struct Waiting {
    persistence::Write write;
    std::function<void(const persistence::WriteFailure&)> done;
  };

  persistence::Writer writer_;
  persistence::Reader reader_;
  Disk disk_ = Disk::kSound;
  std::deque<Waiting> writes_;
  std::map<std::string, std::deque<persistence::Task>> reads_;
  std::deque<std::string> lanes_in_turn_;
};

// Takes the first item out of a queue.
template <typename T>
T take_first(std::deque<T>& queue) {
  T first = std::move(queue.front());
  queue.pop_front();
  return first;
}

}  // namespace garrison::server
