#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <vector>

#include "persistence/store.h"
#include "persistence/worker.h"

namespace garrison::persistence {

// One thread that commits many matches' writes with one sync, and one that reads.
class ThreadedStore final : public Store {
 public:
  // `post` is called from both threads, to have a task run on the owner's. The owner must run none
  // after destroying the store. Throws as `Writer` does.
  ThreadedStore(const std::filesystem::path& file, std::function<void(Task)> post);

  void write(Write write, std::function<void(const WriteFailure&)> done) override;
  void read(std::function<void(Reader&)> job, Task done) override;

  // Whether every `done` has been called.
  [[nodiscard]] bool idle() const { return after_writes_.empty() && after_reads_.empty(); }
  // Why the latest write failed, if it did.
  [[nodiscard]] const WriteFailure& fault() const { return fault_; }
  // As it stood when the store was opened.
  [[nodiscard]] std::int64_t uptime_ms() const { return uptime_ms_; }

 private:
  using Job = std::function<void(Reader&)>;

  void commit(const std::vector<Write>& writes);
  void run(const std::vector<Job>& jobs);
  void finish_write(const WriteFailure& failure);
  void finish_read();

  std::function<void(Task)> post_;
  Writer writer_;
  Reader reader_;
  std::int64_t uptime_ms_;

  // Only the owner's thread touches these. Each worker finishes its items in order.
  std::deque<std::function<void(const WriteFailure&)>> after_writes_;
  std::deque<Task> after_reads_;
  WriteFailure fault_;

  Worker<Write> writing_;
  Worker<Job> reading_;
};

}  // namespace garrison::persistence
