#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "rules/game/tactics.h"
#include "server/access/rate_limiter.h"
#include "server/jobs/background_jobs.h"
#include "server/match_log/loaded_match.h"
#include "server/requests/request.h"

namespace garrison::server {

// Gives hints to those who play against the computer, one at a time for each seat.
class Hints {
 public:
  explicit Hints(Environment& environment) : environment_(environment) {}

  // Unless it is refused here, the request is answered later.
  Result<> ask(const RequestPtr& request, const LoadedMatch& loaded, SeatId seat);

 private:
  struct Asker {
    RateLimiter rate;
    std::int64_t asked_ms = 0;
    // Only the seat's one job touches it.
    std::shared_ptr<std::optional<Tactics>> plan;
    // The role's `ruled_seq` and `new_links` when the plan was begun.
    std::pair<std::uint32_t, std::uint32_t> planned_after;
  };

  Result<> count_one(const std::string& lane);

  Environment& environment_;
  BackgroundJobs searches_{environment_, &Environment::run_search};
  // By lane, for the seats that have asked lately.
  std::unordered_map<std::string, Asker> askers_;
};

}  // namespace garrison::server
