#include "server/thinker.h"

#include <sys/resource.h>
#include <unistd.h>

#include "server/logging.h"

namespace garrison::server {
namespace {

// On Linux each thread has a niceness of its own.
void give_way_to_other_threads(Thinker::Priority priority) {
  if (priority == Thinker::Priority::kNormal) return;
  const auto thread = static_cast<id_t>(gettid());
  const int niceness = getpriority(PRIO_PROCESS, thread) + static_cast<int>(priority);
  if (setpriority(PRIO_PROCESS, thread, niceness) != 0) {
    log_error("slow work cannot be given a low priority, and may hold up live matches");
  }
}

}  // namespace

Thinker::Thinker(Priority priority, std::size_t threads)
    : pool_(threads, [priority] { give_way_to_other_threads(priority); }) {}

void Thinker::think(Thought thought, const std::string& lane) {
  pool_.add(lane, [stop = stop_.get_token(), thought = std::move(thought)](std::size_t /*thread*/) {
    if (!stop.stop_requested()) thought(stop);
  });
}

}  // namespace garrison::server
