#pragma once

#include <vector>

#include "base/result.h"
#include "clients/cli/connection/claiming.h"

namespace garrison::cli {

// Asks for one page after another, until it has every update that the role was sent.
Result<std::vector<pb::Update>> whole_history(const pb::ReadHistory& read, const Ask& ask);

}  // namespace garrison::cli
