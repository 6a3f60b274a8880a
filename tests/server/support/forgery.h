#pragma once

#include <functional>
#include <string>

#include "server/archive/filed_log.h"

namespace garrison::server {

// The file of a log that has been changed, with every hash made to hold again.
std::string forged(const FiledLog& log);

// Changes each fragment, as an update of its own.
FiledLog with_every_update(FiledLog log, const std::function<void(pb::Update&)>& change);
// Puts it in the header and in every view.
FiledLog with_scenario(FiledLog log, const pb::Scenario& scenario);

}  // namespace garrison::server
