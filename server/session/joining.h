#pragma once

#include <memory>

#include "server/session/session.h"

namespace garrison::server {

// Answers an `Inspect`.
void inspect_match(const Match& match, BackgroundJobs& jobs, const RequestPtr& request);

// Answers a `Join`, seats the connection, and sends it the updates that it has missed, a page at a
// time as it takes them. The request lasts until it has caught up.
void join_match(std::weak_ptr<Session> session, const std::shared_ptr<Match>& match,
                const RequestPtr& request);

// Refuses a client that is too old for the match, before it uses up a link or is sent a view.
Result<> check_client_can_play(const Match& match, const Request& request);

}  // namespace garrison::server
