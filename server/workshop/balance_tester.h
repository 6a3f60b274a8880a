#pragma once

#include <memory>

#include "rules/game.h"
#include "server/hosting/environment.h"
#include "server/hosting/request.h"

namespace garrison::server {

// Plays bots against each other for one client at a time, on the thread that has what the live
// matches leave over.
class BalanceTester {
 public:
  explicit BalanceTester(Environment& environment) : environment_(environment) {}

  // Answers a `test_balance` whose file has become this game.
  void start(const RequestPtr& request, std::shared_ptr<const Game> game);

 private:
  [[nodiscard]] Result<> check_may_start(const pb::TestBalance& ask) const;
  void report(const std::weak_ptr<Session>& asker, const pb::BalanceProgress& progress);

  Environment& environment_;
  // Who asked for the latest test.
  std::weak_ptr<Session> asker_;
  // Tests that have yet to end. All but the latest have been given up.
  int unfinished_ = 0;
};

}  // namespace garrison::server
