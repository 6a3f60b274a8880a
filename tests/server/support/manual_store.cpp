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

void ManualStore::read(const std::string& /*lane*/, std::function<void(persistence::Reader&)> job,
                       persistence::Task done) {
  reads_.emplace_back([this, job = std::move(job), done = std::move(done)] {
    job(reader_);
    done();
  });
}

bool ManualStore::work() {
  if (!reads_.empty()) {
    take_first(reads_)();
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
