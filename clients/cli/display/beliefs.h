#pragma once

#include "clients/cli/text/line.h"
#include "rules/table/state/view.h"

namespace garrison::cli {

// For the umpire: how a section differs from what the enemy has seen of one side there, as in
// "≠ empty now". Empty if it does not, and for any other role.
Line belief_error(const View& view, SectionId section, Side seen);

}  // namespace garrison::cli
