#include "persistence/threaded_store.h"

#include <utility>

namespace garrison::persistence {

ThreadedStore::ThreadedStore(const std::filesystem::path& file, std::function<void(Task)> post)
    : post_(std::move(post)),
      writer_(file),
      reader_(file),
      uptime_ms_(reader_.uptime_ms()),
      writing_([this](const std::vector<Write>& writes) { commit(writes); }),
      reading_([this](const std::vector<Job>& jobs) { run(jobs); }) {}

void ThreadedStore::write(Write write, std::function<void(const WriteFailure&)> done) {
  after_writes_.push_back(std::move(done));
  writing_.add(std::move(write));
}

void ThreadedStore::read(std::function<void(Reader&)> job, Task done) {
  after_reads_.push_back(std::move(done));
  reading_.add(std::move(job));
}

void ThreadedStore::commit(const std::vector<Write>& writes) {
  for (WriteFailure& failure : writer_.commit(writes)) {
    post_([this, failure = std::move(failure)] { finish_write(failure); });
  }
}

void ThreadedStore::run(const std::vector<Job>& jobs) {
  for (const Job& job : jobs) {
    job(reader_);
    post_([this] { finish_read(); });
  }
}

void ThreadedStore::finish_write(const WriteFailure& failure) {
  const auto done = std::move(after_writes_.front());
  after_writes_.pop_front();
  fault_ = failure;
  done(failure);
}

void ThreadedStore::finish_read() {
  const Task done = std::move(after_reads_.front());
  after_reads_.pop_front();
  done();
}

}  // namespace garrison::persistence
