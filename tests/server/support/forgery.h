#pragma once

#include <functional>
#include <string>

#include "server/archive/match_file_log.h"
#include "tests/server/support/harness.h"

namespace garrison::server {

// The file of a log that has been changed, with every hash made to hold again.
std::string forged(const MatchFileLog& log);

// Rewrites a stored match as another release might have written it, and restarts the server.
void rewrite_match(Harness& harness, const std::string& id,
                   const std::function<void(MatchFileLog&)>& change);

// Changes each fragment, as an update of its own.
MatchFileLog with_every_update(MatchFileLog log, const std::function<void(pb::Update&)>& change);
// Puts it in the header and in every view.
MatchFileLog with_scenario(MatchFileLog log, const pb::Scenario& scenario);

}  // namespace garrison::server
