#pragma once

#include "server/hosting/host.h"
#include "server/hosting/request.h"

namespace garrison::server {

// Takes the requests that need no seat and no match in memory, and does their work off the network
// thread. Returns false for any other.
bool answer_in_lobby(Host& host, const RequestPtr& request);

}  // namespace garrison::server
