#pragma once

#include <string>

#include "clients/cli/text/text_block.h"
#include "garrison/v1/advice.pb.h"
#include "rules/table/state/view.h"

namespace garrison::cli {

// How each side's points were made up.
Text score_lines(const Layout& layout, const pb::Outcome& outcome);

// An order's scores and odds, or why it would be refused.
Text describe(const pb::Preview& preview, int columns);
// A bar for each outcome.
Text describe(const pb::Odds& odds, int columns);
// "41.7%", but never "0.0%" or "100.0%" for what is not certain.
std::string percent(double probability);

}  // namespace garrison::cli
