#pragma once

#include <string>
#include <vector>

#include "clients/cli/balance/runs.h"

namespace garrison::cli {

// One self-contained HTML page: the wins as a chart, and for each run its tables and a map of where
// the losses fell.
std::string balance_page(const std::vector<Run>& runs, const RunOptions& run_options);

}  // namespace garrison::cli
