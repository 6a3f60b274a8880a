#include "server/jobs/worker_pool.h"

#include <sys/resource.h>
#include <unistd.h>

#include "server/monitoring/logging.h"

namespace garrison::server {
namespace {

// On Linux each thread has a niceness of its own.
void lower_thread_priority(WorkerPool::Priority priority) {
  if (priority == WorkerPool::Priority::kNormal) return;
  const auto thread = static_cast<id_t>(gettid());
  const int niceness = getpriority(PRIO_PROCESS, thread) + static_cast<int>(priority);
  if (setpriority(PRIO_PROCESS, thread, niceness) != 0) {
    log_error("slow work cannot be given a low priority, and may hold up live matches");
  }
}

}  // namespace

WorkerPool::WorkerPool(Priority priority, std::size_t threads)
    : pool_(threads, [priority] { lower_thread_priority(priority); }) {}

void WorkerPool::run(SlowJob job, const std::string& lane) {
  pool_.add(lane, [stop = stop_.get_token(), job = std::move(job)](std::size_t /*thread*/) {
    if (!stop.stop_requested()) job(stop);
  });
}

}  // namespace garrison::server
