#pragma once

#include "server/access/access_policy.h"
#include "server/match/match_registry.h"
#include "server/requests/request.h"
#include "server/workshop/balance_tester.h"

namespace garrison::server {

// What the requests outside any one match share.
struct Lobby {
  Environment& environment;
  MatchRegistry& matches;
  AccessPolicy access_policy{environment};
  BalanceTester balance_tester{environment};
};

// Takes the requests that need no seat and no match in memory, and does their work off the network
// thread. Returns false for any other.
bool answer_in_lobby(Lobby& lobby, const RequestPtr& request);

}  // namespace garrison::server
