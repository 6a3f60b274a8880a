#include "server/thinker.h"

#include <sys/resource.h>
#include <unistd.h>

#include "server/logging.h"

namespace garrison::server {
namespace {

// On Linux each thread has a niceness of its own.
void give_way_to_other_threads(const std::stop_token& /*stop*/) {
  constexpr int kNicest = 19;
  if (setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kNicest) != 0) {
    log_error("balance tests cannot be given a low priority, and may slow live matches");
  }
}

}  // namespace

Thinker::Thinker(Priority priority)
    : worker_([stop = stop_.get_token()](const std::vector<Thought>& thoughts) {
        for (const Thought& thought : thoughts) {
          if (!stop.stop_requested()) thought(stop);
        }
      }) {
  if (priority == Priority::kLowest) think(give_way_to_other_threads);
}

}  // namespace garrison::server
