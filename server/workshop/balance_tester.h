#pragma once

#include <memory>

#include "rules/game/game.h"
#include "server/environment/environment.h"
#include "server/requests/request.h"

namespace garrison::server {

// Plays bots against each other for one client at a time, on a thread that runs only when live
// matches leave the processor idle.
class BalanceTester {
 public:
  explicit BalanceTester(Environment& environment) : environment_(environment) {}

  // Answers a `test_balance` whose file has become this game.
  void start(const RequestPtr& request, std::shared_ptr<const Game> game);

 private:
  [[nodiscard]] Result<> check_may_start(const pb::TestBalance& ask) const;
  void report(const std::weak_ptr<Requester>& to, const pb::BalanceProgress& progress);

  Environment& environment_;
  // Who asked for the latest test.
  std::weak_ptr<Requester> requester_;
  // Tests that have yet to end. All but the latest have been given up.
  int unfinished_ = 0;
};

}  // namespace garrison::server
