#pragma once

#include "clients/cli/display/presentation.h"

namespace garrison::cli::skirmish {

// How the terminal shows a skirmish's troops and buildings.
Presentation presentation();

}  // namespace garrison::cli::skirmish
