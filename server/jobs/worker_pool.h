#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>

#include "base/thread_pool.h"
#include "server/environment/environment.h"

namespace garrison::server {

// Threads for slow jobs, shared among lanes as in a `ThreadPool`. Jobs that have not begun when the
// pool is destroyed are dropped.
class WorkerPool {
 public:
  // Each value is what is added to the threads' niceness.
  enum class Priority : std::uint8_t { kNormal = 0, kLow = 10, kLowest = 19 };

  explicit WorkerPool(Priority priority, std::size_t threads = 1);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool() { stop_.request_stop(); }

  void run(SlowJob job, const std::string& lane = "");

 private:
  std::stop_source stop_;
  ThreadPool pool_;
};

}  // namespace garrison::server
