#include "tests/server/support/manual_store.h"

#include <utility>

namespace garrison::server {

ManualStore::ManualStore(const std::filesystem::path& file) : writer_(file), reader_(file) {
  // No test here cuts the power, and most would otherwise spend their time waiting for the disk.
  writer_.database().script("PRAGMA synchronous = OFF");
}

void ManualStore::write(persistence::Write write,
                        std::function<void(const persistence::WriteFailure&)> done) {
  writes_.push_back({.write = std::move(write), .done = std::move(done)});
}

void ManualStore::read(const std::string& lane, std::function<void(persistence::Reader&)> job,
                       persistence::Task done) {
  if (reads_[lane].empty()) lanes_in_turn_.push_back(lane);
  reads_[lane].emplace_back([this, job = std::move(job), done = std::move(done)] {
    job(reader_);
    done();
  });
}

bool ManualStore::work() {
  if (!lanes_in_turn_.empty()) {
    const std::string lane = take_first(lanes_in_turn_);
    const persistence::Task read = take_first(reads_.at(lane));
    if (!reads_.at(lane).empty()) lanes_in_turn_.push_back(lane);
    read();
    return true;
  }
  if (writes_.empty() || disk_ == Disk::kStalled) return false;
  const Waiting waiting = take_first(writes_);
  persistence::WriteFailure failure;
  if (disk_ != Disk::kFailing) failure = writer_.commit({&waiting.write, 1}).front();
  waiting.done(disk_ == Disk::kSound ? failure : "the test's disk failed");
  return true;
}

void ManualStore::commit_silently() {
  for (const Waiting& waiting : writes_) writer_.commit({&waiting.write, 1});
}

}  // namespace garrison::server
