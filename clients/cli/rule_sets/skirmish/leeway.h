#pragma once

#include "clients/cli/text/text_block.h"
#include "garrison/v1/advice.pb.h"
#include "rules/table/state/view.h"

namespace garrison::cli::skirmish {

// The models, openings, targets and squares that an option may be changed to use.
Text describe_leeway(const View& view, const pb::Leeway& leeway);

}  // namespace garrison::cli::skirmish
