#pragma once

#include "clients/cli/text/text_block.h"
#include "rules/table/state/view.h"

namespace garrison::cli::skirmish {

// A row for each unit: its characteristics and weapons.
Text profile_table(const Layout& layout, int columns);

}  // namespace garrison::cli::skirmish
