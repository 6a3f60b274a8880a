#include "server/jobs/offload_policy.h"

namespace garrison::server {

bool may_be_costly(const v1::MatchInfo& match) {
  return match.stock_scenario().empty();
}

}  // namespace garrison::server
