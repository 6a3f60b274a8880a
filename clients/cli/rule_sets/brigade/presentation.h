#pragma once

#include "clients/cli/display/presentation.h"

namespace garrison::cli::brigade {

// How the terminal shows brigades.
Presentation presentation();

}  // namespace garrison::cli::brigade
