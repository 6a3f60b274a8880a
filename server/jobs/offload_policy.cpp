#include "server/jobs/offload_policy.h"

#include <algorithm>

#include "proto/limits.h"

namespace garrison::server {

void OffloadPolicy::note_request(std::chrono::milliseconds took) {
  quick_ones_wanted_ = took >= limits::kLongestOnNetworkThread
                           ? limits::kQuickRequestsToReturn
                           : std::max(quick_ones_wanted_ - 1, 0);
}

}  // namespace garrison::server
